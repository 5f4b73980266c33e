package dev.ferrule.examples.window;

import java.io.IOException;

/** Draws ten frames, and reports as the window does when it is closed. */
final class TenFrames {
    private TenFrames() {}

    public static void main(String[] args) throws IOException {
        var triangle = new TriangleWindow(320, 240);
        try (triangle) {
            for (int frame = 0; frame < 10; frame++) {
                triangle.draw();
            }
        }
        triangle.timer().report(args);
    }
}

package dev.ferrule.examples.window;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads Xvfb's screen, an XWD file with 32 bits to a pixel. */
final class Screenshot {
    private static final int HEADER_SIZE = 0;
    private static final int WIDTH = 16;
    private static final int HEIGHT = 20;
    private static final int COLOR_COUNT = 76;
    private static final int COLOR_BYTES = 12;

    private Screenshot() {}

    static BufferedImage read(Path file) throws IOException {
        ByteBuffer xwd = ByteBuffer.wrap(Files.readAllBytes(file));
        int width = xwd.getInt(WIDTH);
        int height = xwd.getInt(HEIGHT);
        int[] pixels = new int[width * height];
        xwd.position(xwd.getInt(HEADER_SIZE) + COLOR_BYTES * xwd.getInt(COLOR_COUNT))
                .order(ByteOrder.nativeOrder())
                .asIntBuffer()
                .get(pixels);
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        return image;
    }
}

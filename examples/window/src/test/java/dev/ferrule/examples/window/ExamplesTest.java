package dev.ferrule.examples.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExamplesTest {
    private static final int BACKGROUND = 0xFF333333;
    private static final int DESKTOP = 0xFF000000;

    @Test
    void triangleFillsTheWindowAtEachSize(@TempDir Path folder) throws IOException, InterruptedException {
        List<BufferedImage> screens;
        try (var display = new VirtualDisplay(folder)) {
            screens = display.tour(Jvm.CLASS_PATH, Map.of(), ResizeTour.class.getPackageName());
        }

        for (int shot = 0; shot < screens.size(); shot++) {
            BufferedImage screen = screens.get(shot);
            ImageIO.write(
                    screen, "png", Path.of("target", "window-" + shot + ".png").toFile());
            int width = ResizeTour.SIZES[shot][0];
            int height = ResizeTour.SIZES[shot][1];
            assertEquals(BACKGROUND, screen.getRGB(width - 1, height - 1));
            assertEquals(DESKTOP, screen.getRGB(width, height));
            assertBright(16, screen.getRGB(width / 2, height * 3 / 16));
            assertBright(8, screen.getRGB(width * 13 / 16, height * 27 / 32));
            assertBright(0, screen.getRGB(width * 3 / 16, height * 27 / 32));
        }
    }

    @Test
    void windowProfilesItsFrames(@TempDir Path folder) throws IOException, InterruptedException {
        Path page = Path.of("target", "window-profile.html");
        Files.deleteIfExists(page);
        String output;
        try (var display = new VirtualDisplay(folder)) {
            output = display.run(Jvm.CLASS_PATH, Map.of(), TenFrames.class.getName(), page.toString());
        }

        assertLinesMatch(
                List.of("Validation is on.", "Scope .*", "frame +10 .*", "  render pass +10 .*", "    triangle +10 .*"),
                output.lines().toList());
        assertTrue(Files.readString(page).contains("\"name\":\"triangle\""));
    }

    @Test
    void gpuFillsTheBufferFromVma() throws IOException, InterruptedException {
        assertEquals(
                List.of("Validation is on.", "The GPU filled 1024 of 1024 words."),
                Jvm.run(Jvm.CLASS_PATH, Map.of(), VmaBuffer.class.getName())
                        .lines()
                        .toList());
    }

    private static void assertBright(int channelShift, int pixel) {
        assertTrue(((pixel >> channelShift) & 0xFF) > 200, Integer.toHexString(pixel));
    }
}

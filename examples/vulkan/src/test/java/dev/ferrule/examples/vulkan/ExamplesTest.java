package dev.ferrule.examples.vulkan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Logger;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExamplesTest {
    private final Logger validation = Logger.getLogger("dev.ferrule.vulkan");
    private final List<String> messages = new CopyOnWriteArrayList<>();
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final PrintStream realOutput = System.out;

    @BeforeEach
    void listen() {
        validation.setFilter(message -> messages.add(message.getMessage()));
        System.setOut(new PrintStream(output, true, UTF_8));
    }

    @AfterEach
    void validationHadNothingToSay() {
        System.setOut(realOutput);
        validation.setFilter(null);
        assertEquals(List.of(), messages);
    }

    @Test
    void everyCollatzCountMatches() {
        Collatz.main();

        assertEquals(
                "1024 of 1024 counts match; 871 takes 178 steps",
                output.toString(UTF_8).strip());
    }

    @Test
    void triangleHasRedGreenAndBlueCorners(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("a triangle.png");

        Triangle.main(new String[] {file.toString()});

        BufferedImage picture = ImageIO.read(file.toFile());
        Color top = new Color(picture.getRGB(320, 60));
        Color right = new Color(picture.getRGB(530, 425));
        Color left = new Color(picture.getRGB(110, 425));
        assertTrue(top.getRed() > 240 && top.getGreen() < 60 && top.getBlue() < 60, top::toString);
        assertTrue(right.getGreen() > 240 && right.getRed() < 60 && right.getBlue() < 60, right::toString);
        assertTrue(left.getBlue() > 240 && left.getRed() < 60 && left.getGreen() < 60, left::toString);
        assertTrue(new Color(picture.getRGB(0, 0)).getBlue() < 60, "the background is dark");
    }
}

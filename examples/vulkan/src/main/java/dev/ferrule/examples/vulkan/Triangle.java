package dev.ferrule.examples.vulkan;

import static dev.ferrule.vulkan.VK13.*;
import static dev.ferrule.vulkan.util.Handles.*;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.*;
import dev.ferrule.vulkan.util.*;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import javax.imageio.ImageIO;

/** Draws a triangle off screen with Vulkan 1.3, and saves it as a PNG file: the argument, or {@code triangle.png}. */
public final class Triangle {
    static final int WIDTH = 640;
    static final int HEIGHT = 480;

    /** Read as little-endian ints, these pixels are Java's ARGB. */
    static final int FORMAT = VK_FORMAT_B8G8R8A8_SRGB;

    private static final int BYTES = WIDTH * HEIGHT * Integer.BYTES;

    private final VkDevice device;
    private final int family;
    private final MemoryStack stack;

    private Triangle(VkDevice device, int family, MemoryStack stack) {
        this.device = device;
        this.family = family;
        this.stack = stack;
    }

    static void main(String[] args) {
        Path file = Path.of(args.length > 0 ? args[0] : "triangle.png");
        BufferedImage picture = render();
        try (OutputStream out = Files.newOutputStream(file)) {
            ImageIO.write(picture, "png", out);
            IO.println("Wrote " + file);
        } catch (IOException failure) {
            System.err.println("Cannot write the picture: " + failure);
            System.exit(1);
        }
    }

    private static BufferedImage render() {
        var layers = List.of("VK_LAYER_KHRONOS_validation");
        VkInstance instance = createInstance(VK_API_VERSION_1_3, layers, List.of("VK_EXT_debug_utils"));
        try (MemoryStack stack = MemoryStack.stackPush();
                var _ = DebugMessenger.create(instance)) {
            var gpu = Enumerations.enumeratePhysicalDevices(instance).getFirst();
            int family = PhysicalDevices.queueFamily(gpu, VK_QUEUE_GRAPHICS_BIT);
            var features = VkPhysicalDeviceVulkan13Features.calloc(stack).sType$Default();
            features.dynamicRendering(true).synchronization2(true);
            VkDevice device = createDevice(gpu, family, List.of(), features);
            try (var allocator = MemoryAllocator.create(device)) {
                return new Triangle(device, family, stack).drawAndRead(allocator);
            } finally {
                vkDestroyDevice(device, null);
            }
        } finally {
            vkDestroyInstance(instance, null);
        }
    }

    private BufferedImage drawAndRead(MemoryAllocator allocator) {
        var imageInfo = VkImageCreateInfo.calloc(stack)
                .sType$Default()
                .imageType(VK_IMAGE_TYPE_2D)
                .format(FORMAT)
                .extent(size -> size.set(WIDTH, HEIGHT, 1))
                .mipLevels(1)
                .arrayLayers(1)
                .samples(VK_SAMPLE_COUNT_1_BIT)
                .usage(VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT);
        try (var image = allocator.createImage(imageInfo, MemoryUse.DEVICE_ONLY).named("target");
                var pixels = allocator.createBuffer(BYTES, VK_BUFFER_USAGE_TRANSFER_DST_BIT, MemoryUse.READ_BACK)) {
            drawAndCopy(image.handle(), pixels.handle());
            pixels.invalidate();
            BufferedImage picture = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
            picture.setRGB(0, 0, WIDTH, HEIGHT, pixels.segment().toArray(JAVA_INT), 0, WIDTH);
            return picture;
        }
    }

    private void drawAndCopy(long image, long buffer) {
        var viewInfo = VkImageViewCreateInfo.calloc(stack)
                .sType$Default()
                .image(image)
                .viewType(VK_IMAGE_VIEW_TYPE_2D)
                .format(FORMAT)
                .subresourceRange(Triangle::wholeImage);
        long view = create(out -> vkCreateImageView(device, viewInfo, null, out));
        long pipeline = TrianglePipeline.build(device, stack);

        OneTimeCommands.run(getQueue(device, family, 0), family, Duration.ofMinutes(1), commands -> {
            changeLayout(commands, image, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL);
            draw(commands, view, pipeline);
            changeLayout(commands, image, VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
            copyToHost(commands, image, buffer);
        });

        vkDestroyPipeline(device, pipeline, null);
        vkDestroyImageView(device, view, null);
    }

    private void draw(VkCommandBuffer commands, long view, long pipeline) {
        var target = VkRenderingAttachmentInfo.calloc(1, stack)
                .sType$Default()
                .imageView(view)
                .imageLayout(VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL)
                .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR)
                .storeOp(VK_ATTACHMENT_STORE_OP_STORE)
                .clearValue(clear -> clear.color().float32(stack.floats(0.01f, 0.01f, 0.02f, 1)));
        var rendering = VkRenderingInfo.calloc(stack).sType$Default();
        rendering.renderArea().extent().set(WIDTH, HEIGHT);
        vkCmdBeginRendering(commands, rendering.layerCount(1).pColorAttachments(target));
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
        vkCmdDraw(commands, 3, 1, 0, 0);
        vkCmdEndRendering(commands);
    }

    private void copyToHost(VkCommandBuffer commands, long image, long buffer) {
        var region = VkBufferImageCopy.calloc(1, stack)
                .imageSubresource(layers -> layers.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1))
                .imageExtent(size -> size.set(WIDTH, HEIGHT, 1));
        vkCmdCopyImageToBuffer(commands, image, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, buffer, region);
        var toHost = VkMemoryBarrier.calloc(1, stack).sType$Default();
        toHost.srcAccessMask(VK_ACCESS_TRANSFER_WRITE_BIT).dstAccessMask(VK_ACCESS_HOST_READ_BIT);
        vkCmdPipelineBarrier(
                commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, toHost, null, null);
    }

    /** Waits for everything before it, which is simple and fine for one picture. */
    private void changeLayout(VkCommandBuffer commands, long image, int from, int to) {
        var barrier = VkImageMemoryBarrier2.calloc(1, stack)
                .sType$Default()
                .srcStageMask(VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT)
                .srcAccessMask(VK_ACCESS_2_MEMORY_WRITE_BIT)
                .dstStageMask(VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT)
                .dstAccessMask(VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_MEMORY_WRITE_BIT)
                .oldLayout(from)
                .newLayout(to)
                .image(image)
                .subresourceRange(Triangle::wholeImage);
        vkCmdPipelineBarrier2(
                commands, VkDependencyInfo.calloc(stack).sType$Default().pImageMemoryBarriers(barrier));
    }

    private static void wholeImage(VkImageSubresourceRange range) {
        range.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1);
    }
}

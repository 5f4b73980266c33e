package dev.ferrule.examples.window;

import static dev.ferrule.examples.window.Results.check;
import static dev.ferrule.examples.window.Results.newHandle;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.KHRSwapchain.*;
import static dev.ferrule.vulkan.VK13.*;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.*;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Draws one frame at a time, and replaces the swapchain when the window's size changes. */
final class Renderer implements AutoCloseable {
    private static final long NO_TIMEOUT = -1;
    private static final int OUTPUT_STAGE = VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT;

    private final Gpu gpu;
    private final long surface;
    private final FrameTimer timer;
    private final TrianglePipeline pipeline;
    private final long acquired;
    private @Nullable Swapchain swapchain;

    Renderer(Gpu gpu, long surface, FrameTimer timer) {
        this.gpu = gpu;
        this.surface = surface;
        this.timer = timer;
        this.pipeline = TrianglePipeline.open(gpu.device());
        var semaphore = VkSemaphoreCreateInfo.create().sType$Default();
        this.acquired = newHandle(out -> vkCreateSemaphore(gpu.device(), semaphore, null, out));
    }

    /** Returns false if the window changed meanwhile, so that the frame must be drawn again. */
    boolean draw(int width, int height) {
        if (swapchain == null || swapchain.width() != width || swapchain.height() != height) {
            closeSwapchain();
            swapchain = Swapchain.open(gpu.device(), surface, width, height);
        }
        int result = present(swapchain);
        if (result == VK_ERROR_OUT_OF_DATE_KHR) {
            closeSwapchain();
            return false;
        }
        check(result);
        return true;
    }

    private int present(Swapchain target) {
        try (MemoryStack stack = stackPush()) {
            IntBuffer index = stack.mallocInt(1);
            int result =
                    vkAcquireNextImageKHR(gpu.device(), target.handle(), NO_TIMEOUT, acquired, VK_NULL_HANDLE, index);
            if (result < 0) {
                return result;
            }
            Swapchain.Image image = target.images().get(index.get(0));
            gpu.run(
                    commands -> timer.scope(commands, "frame", () -> record(commands, target, image, stack)),
                    submission -> submission
                            .waitSemaphoreCount(1)
                            .pWaitSemaphores(stack.longs(acquired))
                            .pWaitDstStageMask(stack.ints(OUTPUT_STAGE))
                            .pSignalSemaphores(stack.longs(image.drawn())));
            timer.endFrame();
            return vkQueuePresentKHR(
                    gpu.queue(),
                    VkPresentInfoKHR.calloc(stack)
                            .sType$Default()
                            .pWaitSemaphores(stack.longs(image.drawn()))
                            .swapchainCount(1)
                            .pSwapchains(stack.longs(target.handle()))
                            .pImageIndices(index));
        }
    }

    private void record(VkCommandBuffer commands, Swapchain target, Swapchain.Image image, MemoryStack stack) {
        var barrier = VkImageMemoryBarrier.calloc(1, stack)
                .sType$Default()
                .image(image.handle())
                .subresourceRange(Swapchain::wholeImage)
                .dstAccessMask(VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT)
                .newLayout(VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
        vkCmdPipelineBarrier(commands, OUTPUT_STAGE, OUTPUT_STAGE, 0, null, null, barrier);

        timer.scope(commands, "render pass", () -> render(commands, target, image, stack));

        barrier.srcAccessMask(VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT)
                .dstAccessMask(0)
                .oldLayout(VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL)
                .newLayout(VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
        vkCmdPipelineBarrier(commands, OUTPUT_STAGE, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, 0, null, null, barrier);
    }

    private void render(VkCommandBuffer commands, Swapchain target, Swapchain.Image image, MemoryStack stack) {
        var area = VkRect2D.calloc(1, stack).extent(extent -> extent.set(target.width(), target.height()));
        var attachment = VkRenderingAttachmentInfo.calloc(1, stack)
                .sType$Default()
                .imageView(image.view())
                .imageLayout(VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL)
                .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR)
                .storeOp(VK_ATTACHMENT_STORE_OP_STORE)
                .clearValue(clear -> clear.color().float32(stack.floats(0.2f, 0.2f, 0.2f, 1)));
        vkCmdBeginRendering(
                commands,
                VkRenderingInfo.calloc(stack)
                        .sType$Default()
                        .renderArea(area.get(0))
                        .layerCount(1)
                        .pColorAttachments(attachment));
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline.handle());
        vkCmdSetViewport(
                commands,
                0,
                VkViewport.calloc(1, stack)
                        .width((float) target.width())
                        .height((float) target.height())
                        .maxDepth(1));
        vkCmdSetScissor(commands, 0, area);
        timer.scope(commands, "triangle", () -> vkCmdDraw(commands, 3, 1, 0, 0));
        vkCmdEndRendering(commands);
    }

    private void closeSwapchain() {
        if (swapchain != null) {
            swapchain.close();
            swapchain = null;
        }
    }

    @Override
    public void close() {
        closeSwapchain();
        vkDestroySemaphore(gpu.device(), acquired, null);
        pipeline.close();
    }
}

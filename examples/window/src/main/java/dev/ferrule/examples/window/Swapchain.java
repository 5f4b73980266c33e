package dev.ferrule.examples.window;

import static dev.ferrule.examples.window.Results.check;
import static dev.ferrule.examples.window.Results.newHandle;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.KHRSurface.*;
import static dev.ferrule.vulkan.KHRSwapchain.*;
import static dev.ferrule.vulkan.VK13.*;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.*;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;

/** The window's images at one size. */
record Swapchain(VkDevice device, long handle, int width, int height, List<Image> images) implements AutoCloseable {
    /** Desktop drivers all offer this format. */
    static final int FORMAT = VK_FORMAT_B8G8R8A8_UNORM;

    /** An image, its view, and the semaphore that says it has been drawn. */
    record Image(long handle, long view, long drawn) {}

    static Swapchain open(VkDevice device, long surface, int wantedWidth, int wantedHeight) {
        try (MemoryStack stack = stackPush()) {
            var limits = VkSurfaceCapabilitiesKHR.malloc(stack);
            check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(device.getPhysicalDevice(), surface, limits));
            VkExtent2D least = limits.minImageExtent();
            VkExtent2D most = limits.maxImageExtent();
            int width = Math.clamp(wantedWidth, least.width(), most.width());
            int height = Math.clamp(wantedHeight, least.height(), most.height());
            var info = VkSwapchainCreateInfoKHR.calloc(stack)
                    .sType$Default()
                    .surface(surface)
                    .minImageCount(limits.minImageCount())
                    .imageFormat(FORMAT)
                    .imageColorSpace(VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
                    .imageExtent(extent -> extent.set(width, height))
                    .imageArrayLayers(1)
                    .imageUsage(VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT)
                    .preTransform(limits.currentTransform())
                    .compositeAlpha(VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR)
                    .presentMode(VK_PRESENT_MODE_FIFO_KHR);
            long handle = newHandle(out -> vkCreateSwapchainKHR(device, info, null, out));

            IntBuffer count = stack.mallocInt(1);
            check(vkGetSwapchainImagesKHR(device, handle, count, null));
            LongBuffer handles = stack.mallocLong(count.get(0));
            check(vkGetSwapchainImagesKHR(device, handle, count, handles));
            List<Image> images = new ArrayList<>();
            while (handles.hasRemaining()) {
                images.add(image(device, handles.get(), stack));
            }
            return new Swapchain(device, handle, width, height, images);
        }
    }

    private static Image image(VkDevice device, long handle, MemoryStack stack) {
        var view = VkImageViewCreateInfo.calloc(stack)
                .sType$Default()
                .image(handle)
                .viewType(VK_IMAGE_VIEW_TYPE_2D)
                .format(FORMAT)
                .subresourceRange(Swapchain::wholeImage);
        var semaphore = VkSemaphoreCreateInfo.calloc(stack).sType$Default();
        return new Image(
                handle,
                newHandle(out -> vkCreateImageView(device, view, null, out)),
                newHandle(out -> vkCreateSemaphore(device, semaphore, null, out)));
    }

    static void wholeImage(VkImageSubresourceRange range) {
        range.aspectMask(VK_IMAGE_ASPECT_COLOR_BIT).levelCount(1).layerCount(1);
    }

    @Override
    public void close() {
        check(vkDeviceWaitIdle(device));
        for (Image image : images) {
            vkDestroyImageView(device, image.view(), null);
            vkDestroySemaphore(device, image.drawn(), null);
        }
        vkDestroySwapchainKHR(device, handle, null);
    }
}

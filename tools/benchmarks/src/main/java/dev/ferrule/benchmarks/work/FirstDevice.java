package dev.ferrule.benchmarks.work;

import static dev.ferrule.vulkan.VK10.VK_SUCCESS;
import static dev.ferrule.vulkan.VK10.vkCreateDevice;
import static dev.ferrule.vulkan.VK10.vkCreateInstance;
import static dev.ferrule.vulkan.VK10.vkEnumeratePhysicalDevices;
import static dev.ferrule.vulkan.VK13.VK_API_VERSION_1_3;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkApplicationInfo;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkDeviceQueueCreateInfo;
import dev.ferrule.vulkan.VkInstance;
import dev.ferrule.vulkan.VkInstanceCreateInfo;
import dev.ferrule.vulkan.VkPhysicalDevice;
import dev.ferrule.vulkan.VkPhysicalDeviceVulkan12Features;
import dev.ferrule.vulkan.VkPhysicalDeviceVulkan13Features;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;

/** Opens the machine's first Vulkan device. */
public final class FirstDevice {
    private FirstDevice() {}

    /** With {@code modern}, the device has what a Vulkan 1.3 engine uses. */
    static VkDevice open(boolean modern) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer out = stack.callocPointer(1);
            VkInstanceCreateInfo wanted = VkInstanceCreateInfo.calloc(stack).sType$Default();
            if (modern) {
                wanted.pApplicationInfo(
                        VkApplicationInfo.calloc(stack).sType$Default().apiVersion(VK_API_VERSION_1_3));
            }
            check(vkCreateInstance(wanted, null, out));
            VkInstance instance = new VkInstance(out.get(0), wanted);
            check(vkEnumeratePhysicalDevices(instance, stack.ints(1), out));
            VkPhysicalDevice first = new VkPhysicalDevice(out.get(0), instance);
            VkDeviceQueueCreateInfo.Buffer queue =
                    VkDeviceQueueCreateInfo.calloc(1, stack).sType$Default();
            VkDeviceCreateInfo info = VkDeviceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pQueueCreateInfos(queue.pQueuePriorities(stack.floats(1)));
            if (modern) {
                info.pNext(VkPhysicalDeviceVulkan12Features.calloc(stack)
                                .sType$Default()
                                .timelineSemaphore(true))
                        .pNext(VkPhysicalDeviceVulkan13Features.calloc(stack)
                                .sType$Default()
                                .dynamicRendering(true)
                                .synchronization2(true));
            }
            check(vkCreateDevice(first, info, null, out));
            return new VkDevice(out.get(0), first, info);
        }
    }

    static void check(int result) {
        if (result < VK_SUCCESS) {
            throw new IllegalStateException("Vulkan returned " + result);
        }
    }

    /** Opening a device in a new JVM, less the JVM's own start. */
    public static class Start {
        @Benchmark
        @BenchmarkMode(Mode.SingleShotTime)
        public Object coldStart() {
            return open(false);
        }
    }
}

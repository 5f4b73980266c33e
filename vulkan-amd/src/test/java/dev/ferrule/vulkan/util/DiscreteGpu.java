package dev.ferrule.vulkan.util;

import static dev.ferrule.system.MemoryUtil.*;
import static dev.ferrule.vulkan.AMDDeviceCoherentMemory.VK_MEMORY_PROPERTY_DEVICE_COHERENT_BIT_AMD;
import static dev.ferrule.vulkan.VK12.*;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrule.system.FunctionProvider;
import dev.ferrule.vulkan.*;
import dev.ferrule.vulkan.internal.Chains;
import java.lang.foreign.*;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.*;
import java.util.stream.Stream;

/**
 * A Vulkan driver with nothing but memory, laid out as on a graphics card, which lavapipe's one type of memory cannot
 * stand in for. It is also the model: it lists each breach of the specification's rules for memory.
 */
@SuppressWarnings({"UnusedMethod", "UnusedVariable"}) // the methods named vk… are found by name, and called by C
final class DiscreteGpu implements AutoCloseable {
    static final long MIB = 1 << 20;
    static final int LOCAL = VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
    static final int COHERENT = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    static final int CACHED = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_CACHED_BIT;
    static final int MAX_ALLOCATIONS = 4096;

    private static final long GRANULARITY = 1024;
    private static final long ATOM = 256;
    private static final long[] HEAP_SIZES = {256 * MIB, 512 * MIB, 16 * MIB};
    private static final int[] TYPE_HEAPS = {0, 2, 1, 1, 0, 0};
    private static final int[] TYPE_FLAGS = {
        LOCAL | VK_MEMORY_PROPERTY_DEVICE_COHERENT_BIT_AMD,
        LOCAL | COHERENT,
        CACHED,
        COHERENT,
        LOCAL | VK_MEMORY_PROPERTY_PROTECTED_BIT,
        LOCAL
    };

    /** What the driver will say of the next buffers and images. */
    record Answer(long alignment, int typeBits, boolean prefersOwn, boolean requiresOwn) {}

    private static final class Resource {
        long size;
        Answer answer;
        boolean tiled;
        boolean addressed;
        Memory memory;
        long offset;
    }

    private static final class Memory {
        final TreeMap<Long, Resource> bound = new TreeMap<>();
        long size;
        int type;
        long dedicatedTo;
        boolean addressable;
        long mapping;
    }

    final VkDevice device;
    final List<String> flushes = new ArrayList<>();

    /** What other programs leave of each heap. */
    final long[] room = HEAP_SIZES.clone();

    Answer answer = new Answer(16, -1, false, false);
    int bindResult = VK_SUCCESS;
    int allocateCalls;

    private final List<String> faults = new ArrayList<>();
    private final Map<Long, Resource> resources = new HashMap<>();
    private final Map<Long, Memory> memories = new HashMap<>();
    private final Map<String, Long> functions = new HashMap<>();
    private final Arena stubs = Arena.ofShared();
    private long lastHandle = 0x1000;

    DiscreteGpu() throws ReflectiveOperationException {
        for (Method method : DiscreteGpu.class.getDeclaredMethods()) {
            if (method.getName().startsWith("vk")) {
                functions.put(method.getName(), stub(method));
            }
        }
        VK.destroy();
        VK.create((FunctionProvider) name -> functions.getOrDefault(memASCII(memAddress(name)), NULL));
        var application = VkApplicationInfo.create().sType$Default().apiVersion(VK_API_VERSION_1_2);
        var instance = new VkInstance(1, VkInstanceCreateInfo.create().pApplicationInfo(application));
        device = new VkDevice(3, new VkPhysicalDevice(2, instance), VkDeviceCreateInfo.create());
        VK.destroy();
    }

    long reservedBytes() {
        return memories.values().stream().mapToLong(memory -> memory.size).sum();
    }

    int blocks() {
        return memories.size();
    }

    boolean isDedicated(Allocation allocation) {
        return memories.get(allocation.memory()).dedicatedTo == allocation.handle();
    }

    /** Fails if a rule was broken, or anything was not given back. */
    @Override
    public void close() {
        stubs.close();
        assertEquals(List.of(), faults.stream().distinct().toList());
        assertEquals(0, resources.size(), "buffers and images left");
        assertEquals(0, memories.size(), "blocks left");
    }

    private long stub(Method method) throws IllegalAccessException {
        MemoryLayout[] parameters = Stream.of(method.getParameterTypes())
                .map(type -> type == int.class ? JAVA_INT : JAVA_LONG)
                .toArray(MemoryLayout[]::new);
        Class<?> result = method.getReturnType();
        FunctionDescriptor descriptor = result == void.class
                ? FunctionDescriptor.ofVoid(parameters)
                : FunctionDescriptor.of(result == int.class ? JAVA_INT : JAVA_LONG, parameters);
        MethodHandle target = MethodHandles.lookup().unreflect(method).bindTo(this);
        return Linker.nativeLinker().upcallStub(target, descriptor, stubs).address();
    }

    private void require(boolean rule, String fault) {
        if (!rule) {
            faults.add(fault);
        }
    }

    private long vkGetInstanceProcAddr(long instance, long name) {
        return functions.getOrDefault(memASCII(name), NULL);
    }

    private long vkGetDeviceProcAddr(long device, long name) {
        return vkGetInstanceProcAddr(device, name);
    }

    private int vkEnumeratePhysicalDevices(long instance, long count, long devices) {
        memPutInt(count, 0);
        return VK_SUCCESS;
    }

    private void vkGetPhysicalDeviceProperties(long gpu, long out) {
        long limits = out + VkPhysicalDeviceProperties.LIMITS;
        memPutInt(out + VkPhysicalDeviceProperties.APIVERSION, VK_API_VERSION_1_2);
        memPutInt(limits + VkPhysicalDeviceLimits.MAXMEMORYALLOCATIONCOUNT, MAX_ALLOCATIONS);
        memPutLong(limits + VkPhysicalDeviceLimits.BUFFERIMAGEGRANULARITY, GRANULARITY);
        memPutLong(limits + VkPhysicalDeviceLimits.NONCOHERENTATOMSIZE, ATOM);
    }

    private void vkGetPhysicalDeviceMemoryProperties(long gpu, long out) {
        var memory = VkPhysicalDeviceMemoryProperties.create(out);
        memPutInt(out + VkPhysicalDeviceMemoryProperties.MEMORYHEAPCOUNT, HEAP_SIZES.length);
        memPutInt(out + VkPhysicalDeviceMemoryProperties.MEMORYTYPECOUNT, TYPE_FLAGS.length);
        for (int i = 0; i < HEAP_SIZES.length; i++) {
            memPutLong(memory.memoryHeaps(i).address() + VkMemoryHeap.SIZE, HEAP_SIZES[i]);
        }
        for (int i = 0; i < TYPE_FLAGS.length; i++) {
            memPutInt(memory.memoryTypes(i).address() + VkMemoryType.PROPERTYFLAGS, TYPE_FLAGS[i]);
            memPutInt(memory.memoryTypes(i).address() + VkMemoryType.HEAPINDEX, TYPE_HEAPS[i]);
        }
    }

    private int vkCreateBuffer(long device, long info, long callbacks, long out) {
        var buffer = VkBufferCreateInfo.create(info);
        create(buffer.size(), out).addressed = (buffer.usage() & VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT) != 0;
        return VK_SUCCESS;
    }

    private int vkCreateImage(long device, long info, long callbacks, long out) {
        var image = VkImageCreateInfo.create(info);
        create(4L * image.extent().width() * image.extent().height(), out).tiled =
                image.tiling() == VK_IMAGE_TILING_OPTIMAL;
        return VK_SUCCESS;
    }

    private Resource create(long size, long out) {
        Resource resource = new Resource();
        resource.size = size;
        resource.answer = answer;
        resources.put(++lastHandle, resource);
        memPutLong(out, lastHandle);
        return resource;
    }

    private void vkGetBufferMemoryRequirements2(long device, long info, long out) {
        describe(VkBufferMemoryRequirementsInfo2.create(info).buffer(), out);
    }

    private void vkGetImageMemoryRequirements2(long device, long info, long out) {
        describe(VkImageMemoryRequirementsInfo2.create(info).image(), out);
    }

    private void describe(long handle, long out) {
        Resource resource = resources.get(handle);
        long needs = out + VkMemoryRequirements2.MEMORYREQUIREMENTS;
        memPutLong(needs + VkMemoryRequirements.SIZE, resource.size);
        memPutLong(needs + VkMemoryRequirements.ALIGNMENT, resource.answer.alignment());
        memPutInt(needs + VkMemoryRequirements.MEMORYTYPEBITS, resource.answer.typeBits());
        long own = Chains.find(out, VK_STRUCTURE_TYPE_MEMORY_DEDICATED_REQUIREMENTS);
        memPutInt(own + VkMemoryDedicatedRequirements.PREFERSDEDICATEDALLOCATION, resource.answer.prefersOwn() ? 1 : 0);
        memPutInt(
                own + VkMemoryDedicatedRequirements.REQUIRESDEDICATEDALLOCATION, resource.answer.requiresOwn() ? 1 : 0);
    }

    private int vkAllocateMemory(long device, long info, long callbacks, long out) {
        allocateCalls++;
        Memory memory = new Memory();
        memory.size = VkMemoryAllocateInfo.nallocationSize(info);
        memory.type = VkMemoryAllocateInfo.nmemoryTypeIndex(info);
        int heap = TYPE_HEAPS[memory.type];
        require(memory.size > 0 && memory.size <= HEAP_SIZES[heap], "a block does not fit its heap");
        require(memories.size() < MAX_ALLOCATIONS, "maxMemoryAllocationCount is passed");
        require(memory.type != 0 && memory.type != 4, "a memory type needs a feature");
        if (memory.size > room[heap]) {
            return VK_ERROR_OUT_OF_DEVICE_MEMORY;
        }
        long own = Chains.find(info, VK_STRUCTURE_TYPE_MEMORY_DEDICATED_ALLOCATE_INFO);
        if (own != 0) {
            memory.dedicatedTo = VkMemoryDedicatedAllocateInfo.nbuffer(own) | VkMemoryDedicatedAllocateInfo.nimage(own);
            require(resources.get(memory.dedicatedTo).size == memory.size, "a dedicated block has another size");
        }
        long flags = Chains.find(info, VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO);
        memory.addressable =
                flags != 0 && VkMemoryAllocateFlagsInfo.nflags(flags) == VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT;
        room[heap] -= memory.size;
        memories.put(++lastHandle, memory);
        memPutLong(out, lastHandle);
        return VK_SUCCESS;
    }

    private void vkFreeMemory(long device, long handle, long callbacks) {
        Memory memory = memories.remove(handle);
        require(memory != null && memory.bound.isEmpty(), "a block is freed twice, or while in use");
        if (memory != null) {
            room[TYPE_HEAPS[memory.type]] += memory.size;
        }
    }

    private int vkBindImageMemory(long device, long image, long block, long offset) {
        return vkBindBufferMemory(device, image, block, offset);
    }

    private int vkBindBufferMemory(long device, long handle, long block, long offset) {
        Resource resource = resources.get(handle);
        Memory memory = memories.get(block);
        if (bindResult != VK_SUCCESS) {
            return bindResult;
        }
        require(offset % resource.answer.alignment() == 0, "a resource is misaligned");
        require(offset >= 0 && offset + resource.size <= memory.size, "a resource sticks out of its block");
        require((resource.answer.typeBits() >> memory.type & 1) == 1, "a resource has a type that it cannot use");
        require(memory.addressable || !resource.addressed, "a buffer with an address has plain memory");
        require(
                memory.dedicatedTo == handle || (memory.dedicatedTo == 0 && !resource.answer.requiresOwn()),
                "a dedicated block is shared or missing");
        resource.memory = memory;
        resource.offset = offset;
        Optional.ofNullable(memory.bound.floorEntry(offset))
                .ifPresent(below -> requireApart(below.getValue(), resource));
        Optional.ofNullable(memory.bound.higherEntry(offset))
                .ifPresent(above -> requireApart(resource, above.getValue()));
        memory.bound.put(offset, resource);
        return VK_SUCCESS;
    }

    private void requireApart(Resource below, Resource above) {
        long last = below.offset + below.size - 1;
        require(last < above.offset, "two resources overlap");
        require(
                below.tiled == above.tiled || last / GRANULARITY < above.offset / GRANULARITY,
                "a linear and a tiled resource share a page");
        require(
                TYPE_FLAGS[below.memory.type] != CACHED || last / ATOM < above.offset / ATOM,
                "two resources share an atom");
    }

    private void vkDestroyImage(long device, long image, long callbacks) {
        vkDestroyBuffer(device, image, callbacks);
    }

    private void vkDestroyBuffer(long device, long handle, long callbacks) {
        Resource resource = resources.remove(handle);
        require(resource != null, "a resource is destroyed twice");
        if (resource != null && resource.memory != null) {
            resource.memory.bound.remove(resource.offset);
        }
    }

    private int vkMapMemory(long device, long block, long offset, long size, int flags, long out) {
        Memory memory = memories.get(block);
        require(memory.mapping == NULL, "a block is mapped twice");
        require((TYPE_FLAGS[memory.type] & VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT) != 0, "hidden memory is mapped");
        memory.mapping = nmemAlloc(memory.size);
        memPutAddress(out, memory.mapping + offset);
        return VK_SUCCESS;
    }

    private void vkUnmapMemory(long device, long block) {
        nmemFree(memories.get(block).mapping);
        memories.get(block).mapping = NULL;
    }

    private int vkFlushMappedMemoryRanges(long device, int count, long range) {
        return publish("flush", VkMappedMemoryRange.create(range));
    }

    private int vkInvalidateMappedMemoryRanges(long device, int count, long range) {
        return publish("invalidate", VkMappedMemoryRange.create(range));
    }

    private int publish(String what, VkMappedMemoryRange range) {
        Memory memory = memories.get(range.memory());
        long end = range.size() == VK_WHOLE_SIZE ? memory.size : range.offset() + range.size();
        require(memory.mapping != NULL && end <= memory.size, "a flushed range is not mapped");
        require(range.offset() % ATOM == 0 && (end % ATOM == 0 || end == memory.size), "a flush splits an atom");
        flushes.add(what + " " + range.offset() + ".." + end);
        return VK_SUCCESS;
    }
}

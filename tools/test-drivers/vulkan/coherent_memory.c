// VK_AMD_device_coherent_memory: one more memory type, which is the driver's first under other flags.
#include "layer.h"

static void add_coherent_type(VkPhysicalDeviceMemoryProperties *memory) {
    VkMemoryType *type = &memory->memoryTypes[memory->memoryTypeCount++];
    *type = memory->memoryTypes[0];
    type->propertyFlags |= VK_MEMORY_PROPERTY_DEVICE_COHERENT_BIT_AMD | VK_MEMORY_PROPERTY_DEVICE_UNCACHED_BIT_AMD;
}

static void GetPhysicalDeviceMemoryProperties(VkPhysicalDevice device, VkPhysicalDeviceMemoryProperties *memory) {
    instance_of(device)->GetPhysicalDeviceMemoryProperties(device, memory);
    add_coherent_type(memory);
}

static void GetPhysicalDeviceMemoryProperties2(VkPhysicalDevice device, VkPhysicalDeviceMemoryProperties2 *memory) {
    instance_of(device)->GetPhysicalDeviceMemoryProperties2(device, memory);
    add_coherent_type(&memory->memoryProperties);
}

static void GetBufferMemoryRequirements(VkDevice handle, VkBuffer buffer, VkMemoryRequirements *requirements) {
    Device *device = device_of(handle);
    device->GetBufferMemoryRequirements(handle, buffer, requirements);
    requirements->memoryTypeBits |= (requirements->memoryTypeBits & 1) << device->coherent_memory_type;
}

static VkResult AllocateMemory(VkDevice handle, const VkMemoryAllocateInfo *info,
                               const VkAllocationCallbacks *allocator, VkDeviceMemory *memory) {
    Device *device = device_of(handle);
    VkMemoryAllocateInfo real = *info;
    if (info->memoryTypeIndex == device->coherent_memory_type) {
        if (!device->coherent_memory) fault(device, "coherent memory was allocated without deviceCoherentMemory");
        real.memoryTypeIndex = 0;
    }
    return device->AllocateMemory(handle, &real, allocator, memory);
}

const Hook memory_instance_hooks[] = {
    HOOK(GetPhysicalDeviceMemoryProperties, 0), HOOK_WITH_KHR(GetPhysicalDeviceMemoryProperties2), {0}};
const Hook memory_device_hooks[] = {HOOK(GetBufferMemoryRequirements, 0), HOOK(AllocateMemory, 0), {0}};

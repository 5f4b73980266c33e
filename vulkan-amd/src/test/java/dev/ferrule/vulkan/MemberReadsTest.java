package dev.ferrule.vulkan;

import static dev.ferrule.vulkan.KHRAccelerationStructure.VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR;
import static dev.ferrule.vulkan.Refusals.assertDead;
import static dev.ferrule.vulkan.Refusals.assertMissing;
import static dev.ferrule.vulkan.Refusals.assertRefused;
import static dev.ferrule.vulkan.Refusals.inPoppedFrame;
import static dev.ferrule.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static dev.ferrule.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static dev.ferrule.vulkan.VK10.VK_COMMAND_BUFFER_LEVEL_PRIMARY;
import static dev.ferrule.vulkan.VK10.VK_COMMAND_BUFFER_LEVEL_SECONDARY;
import static dev.ferrule.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static dev.ferrule.vulkan.VK10.VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT;
import static dev.ferrule.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static dev.ferrule.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static dev.ferrule.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static dev.ferrule.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static dev.ferrule.vulkan.VK10.VK_IMAGE_LAYOUT_GENERAL;
import static dev.ferrule.vulkan.VK10.VK_IMAGE_TYPE_2D;
import static dev.ferrule.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static dev.ferrule.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D;
import static dev.ferrule.vulkan.VK10.VK_NULL_HANDLE;
import static dev.ferrule.vulkan.VK10.VK_SAMPLE_COUNT_1_BIT;
import static dev.ferrule.vulkan.VK10.VK_SHADER_STAGE_ALL;
import static dev.ferrule.vulkan.VK10.VK_SHARING_MODE_CONCURRENT;
import static dev.ferrule.vulkan.VK10.VK_SUCCESS;
import static dev.ferrule.vulkan.VK10.vkAllocateDescriptorSets;
import static dev.ferrule.vulkan.VK10.vkBeginCommandBuffer;
import static dev.ferrule.vulkan.VK10.vkCreateBuffer;
import static dev.ferrule.vulkan.VK10.vkCreateImageView;
import static dev.ferrule.vulkan.VK10.vkDestroyFence;
import static dev.ferrule.vulkan.VK10.vkGetFenceStatus;
import static dev.ferrule.vulkan.VK10.vkQueueSubmit;
import static dev.ferrule.vulkan.VK10.vkResetFences;
import static dev.ferrule.vulkan.VK10.vkUpdateDescriptorSets;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.ferrule.internal.binding.Args;
import dev.ferrule.internal.binding.Reach;
import dev.ferrule.vulkan.util.DeviceMemory;
import dev.ferrule.vulkan.util.Handles;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.function.Executable;

/** A member that Vulkan may ignore is checked just when the call reads it. */
class MemberReadsTest {
    @RegisterExtension
    final ValidatedDevice vk = new ValidatedDevice();

    @Test
    void aWriteIsCheckedForTheArrayOfItsType() {
        long buffer = vk.hostBuffer(256, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT).handle();
        var write = write(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, null);
        Executable update = () -> vkUpdateDescriptorSets(vk.device, write, null);
        assertMissing("pBufferInfo", update);

        inPoppedFrame(stack -> write.pBufferInfo(VkDescriptorBufferInfo.calloc(1, stack))
                .pImageInfo(VkDescriptorImageInfo.calloc(1, stack)));
        assertDead("pBufferInfo", update);

        write.pBufferInfo(
                VkDescriptorBufferInfo.calloc(1, vk.stack).buffer(buffer).range(256));
        assertDoesNotThrow(update);

        write.descriptorCount(2);
        assertRefused(IllegalArgumentException.class, "pBufferInfo", update);

        write.descriptorCount(1).dstSet(VK_NULL_HANDLE);
        assertMissing("dstSet", update);
    }

    @Test
    void aSamplerIsNeededUnlessItMayBeImmutable() {
        var image =
                VkDescriptorImageInfo.calloc(1, vk.stack).imageView(imageView()).imageLayout(VK_IMAGE_LAYOUT_GENERAL);
        var own = write(VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, null).pImageInfo(image);
        assertMissing("sampler", () -> vkUpdateDescriptorSets(vk.device, own, null));

        var info = VkSamplerCreateInfo.calloc(vk.stack).sType$Default();
        long sampler = vk.create(VK10::vkCreateSampler, info, VK10::vkDestroySampler);
        var immutable = write(VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, vk.stack.longs(sampler));
        assertDoesNotThrow(() -> vkUpdateDescriptorSets(vk.device, immutable.pImageInfo(image), null));
    }

    @Test
    void queueFamiliesAreReadOnlyForConcurrentSharing() {
        var info = VkBufferCreateInfo.calloc(vk.stack).sType$Default().size(4).usage(VK_BUFFER_USAGE_TRANSFER_DST_BIT);
        inPoppedFrame(stack -> info.pQueueFamilyIndices(stack.ints(0, 1)));
        assertNotEquals(0, vk.create(VK10::vkCreateBuffer, info, VK10::vkDestroyBuffer));

        info.sharingMode(VK_SHARING_MODE_CONCURRENT);
        assertDead("pQueueFamilyIndices", () -> vkCreateBuffer(vk.device, info, null, new long[1]));
    }

    @Test
    void onlyASecondaryCommandBufferInherits() {
        var begin = VkCommandBufferBeginInfo.calloc(vk.stack).sType$Default();
        VkCommandBuffer secondary = commandBuffer(VK_COMMAND_BUFFER_LEVEL_SECONDARY);
        assertMissing("pInheritanceInfo", () -> vkBeginCommandBuffer(secondary, begin));

        inPoppedFrame(stack -> begin.pInheritanceInfo(
                VkCommandBufferInheritanceInfo.calloc(stack).sType$Default()));
        assertDead("pInheritanceInfo", () -> vkBeginCommandBuffer(secondary, begin));
        assertEquals(VK_SUCCESS, vkBeginCommandBuffer(commandBuffer(VK_COMMAND_BUFFER_LEVEL_PRIMARY), begin));

        begin.pInheritanceInfo(VkCommandBufferInheritanceInfo.calloc(vk.stack).sType$Default());
        assertEquals(VK_SUCCESS, vkBeginCommandBuffer(secondary, begin));
    }

    @Test
    void aUnionIsCheckedForTheMemberThatItsSelectorNames() {
        var info = VkDescriptorGetInfoEXT.calloc(vk.stack).sType$Default();
        Executable check =
                () -> VkDescriptorGetInfoEXT.check(Args.owner(info), info.address(), Reach.INPUT, vk.device.domain);
        info.type(VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT);
        assertMissing("pInputAttachmentImage", check);
        info.type(VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER);
        assertDoesNotThrow(check);

        inPoppedFrame(stack -> info.data().pUniformBuffer(VkDescriptorAddressInfoEXT.calloc(stack)));
        assertDead("pUniformBuffer", check);
        info.type(VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR);
        assertDoesNotThrow(check);
    }

    @Test
    void aRequiredHandleMayNotBeNull() {
        assertMissing("fence", () -> vkGetFenceStatus(vk.device, VK_NULL_HANDLE));
        assertMissing("pFences[0]", () -> vkResetFences(vk.device, new long[1]));
        var view = VkImageViewCreateInfo.calloc(vk.stack).sType$Default();
        assertMissing("VkImageViewCreateInfo.image", () -> vkCreateImageView(vk.device, view, null, new long[1]));

        vkDestroyFence(vk.device, VK_NULL_HANDLE, null);
        assertEquals(VK_SUCCESS, vkQueueSubmit(vk.queue, VkSubmitInfo.calloc(0, vk.stack), VK_NULL_HANDLE));
    }

    @Test
    void anArrayThatMayNotBeEmptyMustBeFlipped() {
        var info = VkFenceCreateInfo.calloc(vk.stack).sType$Default();
        LongBuffer fences = vk.stack.mallocLong(1).put(vk.create(VK10::vkCreateFence, info, VK10::vkDestroyFence));
        assertRefused(IllegalArgumentException.class, "flip()", () -> vkResetFences(vk.device, fences));
        assertEquals(VK_SUCCESS, vkResetFences(vk.device, fences.flip()));

        ByteBuffer code = vk.stack.malloc(4).putInt(0);
        assertRefused(
                IllegalArgumentException.class,
                "flip()",
                () -> VkShaderModuleCreateInfo.calloc(vk.stack).pCode(code));
    }

    private VkWriteDescriptorSet.Buffer write(int type, LongBuffer immutableSamplers) {
        var layoutInfo = VkDescriptorSetLayoutCreateInfo.calloc(vk.stack)
                .sType$Default()
                .pBindings(VkDescriptorSetLayoutBinding.calloc(1, vk.stack)
                        .descriptorType(type)
                        .descriptorCount(1)
                        .stageFlags(VK_SHADER_STAGE_ALL)
                        .pImmutableSamplers(immutableSamplers));
        long layout = vk.create(VK10::vkCreateDescriptorSetLayout, layoutInfo, VK10::vkDestroyDescriptorSetLayout);
        var poolInfo = VkDescriptorPoolCreateInfo.calloc(vk.stack)
                .sType$Default()
                .maxSets(1)
                .pPoolSizes(VkDescriptorPoolSize.calloc(1, vk.stack).type(type).descriptorCount(1));
        var allocation = VkDescriptorSetAllocateInfo.calloc(vk.stack)
                .sType$Default()
                .descriptorPool(vk.create(VK10::vkCreateDescriptorPool, poolInfo, VK10::vkDestroyDescriptorPool))
                .pSetLayouts(vk.stack.longs(layout));
        return VkWriteDescriptorSet.calloc(1, vk.stack)
                .sType$Default()
                .dstSet(Handles.create(out -> vkAllocateDescriptorSets(vk.device, allocation, out)))
                .descriptorType(type)
                .descriptorCount(1);
    }

    private long imageView() {
        var info = VkImageCreateInfo.calloc(vk.stack)
                .sType$Default()
                .imageType(VK_IMAGE_TYPE_2D)
                .format(VK_FORMAT_R8G8B8A8_UNORM)
                .extent(extent -> extent.set(1, 1, 1))
                .mipLevels(1)
                .arrayLayers(1)
                .samples(VK_SAMPLE_COUNT_1_BIT)
                .usage(VK_IMAGE_USAGE_SAMPLED_BIT);
        long image = vk.create(VK10::vkCreateImage, info, VK10::vkDestroyImage);
        vk.own(DeviceMemory.allocateForImage(vk.device, image, 0), VK10::vkFreeMemory);
        var view = VkImageViewCreateInfo.calloc(vk.stack)
                .sType$Default()
                .image(image)
                .viewType(VK_IMAGE_VIEW_TYPE_2D)
                .format(info.format())
                .subresourceRange(range -> range.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1));
        return vk.create(VK10::vkCreateImageView, view, VK10::vkDestroyImageView);
    }

    private VkCommandBuffer commandBuffer(int level) {
        var info = VkCommandPoolCreateInfo.calloc(vk.stack).sType$Default().queueFamilyIndex(vk.family);
        return PlainDevice.allocate(
                vk.device, vk.create(VK10::vkCreateCommandPool, info, VK10::vkDestroyCommandPool), level);
    }
}

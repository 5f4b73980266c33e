package dev.ferrule.vulkan;

import static dev.ferrule.vulkan.QCOMImageProcessing.VK_DESCRIPTOR_TYPE_BLOCK_MATCH_IMAGE_QCOM;
import static dev.ferrule.vulkan.QCOMImageProcessing.VK_DESCRIPTOR_TYPE_SAMPLE_WEIGHT_IMAGE_QCOM;
import static dev.ferrule.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static dev.ferrule.vulkan.VK10.VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT;
import static dev.ferrule.vulkan.VK10.VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
import static dev.ferrule.vulkan.VK10.VK_DESCRIPTOR_TYPE_SAMPLER;
import static dev.ferrule.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER_DYNAMIC;
import static dev.ferrule.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
import static dev.ferrule.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER;
import static dev.ferrule.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static dev.ferrule.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;

import dev.ferrule.internal.binding.Reach;
import dev.ferrule.internal.raw.Raw;
import org.jspecify.annotations.Nullable;

/** Which members of a descriptor write a call reads. The constants are bits of a check's mode. */
final class DescriptorReads {
    static final int SET = Reach.FIRST_CONTEXT_BIT;
    static final int SAMPLER = SET << 1;
    static final int VIEW = SET << 2;

    /** No binding can have immutable samplers, which would stand in for a write's own. */
    private static final int OWN_SAMPLERS = SET << 3;

    private DescriptorReads() {}

    static int ofUpdate(@Nullable VkDevice device) {
        return SET | ofPush(device);
    }

    static int ofPush(@Nullable Dispatchable first) {
        return first == null || first.root.immutableSamplers || first.domain.isShared() ? 0 : OWN_SAMPLERS;
    }

    static void noteLayout(VkDevice device, long info) {
        long bindings = Raw.getLong(info + VkDescriptorSetLayoutCreateInfo.PBINDINGS);
        for (long i = 0; i < VkDescriptorSetLayoutCreateInfo.nbindingCount(info); i++) {
            long binding = bindings + i * VkDescriptorSetLayoutBinding.SIZEOF;
            if (Raw.getLong(binding + VkDescriptorSetLayoutBinding.PIMMUTABLESAMPLERS) != 0) {
                device.root.immutableSamplers = true;
            }
        }
    }

    static int ofImage(int type, int mode) {
        if (type == VK_DESCRIPTOR_TYPE_SAMPLER) {
            // Only a push may write a binding that has nothing but an immutable sampler.
            return Reach.has(mode, SET | OWN_SAMPLERS) ? SAMPLER : 0;
        }
        return hasSampler(type) && Reach.has(mode, OWN_SAMPLERS) ? SAMPLER | VIEW : VIEW;
    }

    static boolean hasSampler(int type) {
        return type == VK_DESCRIPTOR_TYPE_SAMPLER || type == VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
    }

    static boolean isImage(int type) {
        return hasSampler(type)
                || type == VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE
                || type == VK_DESCRIPTOR_TYPE_STORAGE_IMAGE
                || type == VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT
                || type == VK_DESCRIPTOR_TYPE_SAMPLE_WEIGHT_IMAGE_QCOM
                || type == VK_DESCRIPTOR_TYPE_BLOCK_MATCH_IMAGE_QCOM;
    }

    static boolean isBuffer(int type) {
        return type >= VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER && type <= VK_DESCRIPTOR_TYPE_STORAGE_BUFFER_DYNAMIC;
    }

    static boolean isTexelBuffer(int type) {
        return type == VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER || type == VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER;
    }
}

package dev.ferrule.vulkan;

import static dev.ferrule.vulkan.VK10.VK_ATTACHMENT_UNUSED;

import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.internal.memory.Resource;
import dev.ferrule.internal.raw.Raw;
import java.util.BitSet;

/** Which subpasses of a render pass use colour attachments, and which a depth or stencil one. */
record Subpasses(BitSet color, BitSet depthStencil) {
    private static final String KIND = "VkRenderPass";

    /** Both sets are empty if Ferrule did not see the render pass created. */
    static Subpasses of(Domain domain, long renderPass) {
        Resource resource = HandleTable.find(KIND, domain, renderPass);
        return resource != null && resource.detail instanceof Subpasses known ? known : none();
    }

    private static Subpasses none() {
        return new Subpasses(new BitSet(), new BitSet());
    }

    static void note(VkDevice device, int result, long info, long handle) {
        Subpasses uses = none();
        for (int i = 0; result >= 0 && i < VkRenderPassCreateInfo.nsubpassCount(info); i++) {
            long subpass =
                    Raw.getLong(info + VkRenderPassCreateInfo.PSUBPASSES) + (long) i * VkSubpassDescription.SIZEOF;
            long colors = Raw.getLong(subpass + VkSubpassDescription.PCOLORATTACHMENTS);
            long depth = Raw.getLong(subpass + VkSubpassDescription.PDEPTHSTENCILATTACHMENT);
            int count = VkSubpassDescription.ncolorAttachmentCount(subpass);
            uses.color.set(i, isAnyUsed(colors, count, VkAttachmentReference.SIZEOF, VkAttachmentReference.ATTACHMENT));
            uses.depthStencil.set(i, isAnyUsed(depth, 1, 0, VkAttachmentReference.ATTACHMENT));
        }
        uses.attach(device, result, handle);
    }

    static void note2(VkDevice device, int result, long info, long handle) {
        Subpasses uses = none();
        for (int i = 0; result >= 0 && i < VkRenderPassCreateInfo2.nsubpassCount(info); i++) {
            long subpass =
                    Raw.getLong(info + VkRenderPassCreateInfo2.PSUBPASSES) + (long) i * VkSubpassDescription2.SIZEOF;
            long colors = Raw.getLong(subpass + VkSubpassDescription2.PCOLORATTACHMENTS);
            long depth = Raw.getLong(subpass + VkSubpassDescription2.PDEPTHSTENCILATTACHMENT);
            int count = VkSubpassDescription2.ncolorAttachmentCount(subpass);
            uses.color.set(
                    i, isAnyUsed(colors, count, VkAttachmentReference2.SIZEOF, VkAttachmentReference2.ATTACHMENT));
            uses.depthStencil.set(i, isAnyUsed(depth, 1, 0, VkAttachmentReference2.ATTACHMENT));
        }
        uses.attach(device, result, handle);
    }

    private static boolean isAnyUsed(long references, int count, int size, int attachment) {
        for (long i = 0; references != 0 && i < count; i++) {
            if (Raw.getInt(references + i * size + attachment) != VK_ATTACHMENT_UNUSED) {
                return true;
            }
        }
        return false;
    }

    private void attach(VkDevice device, int result, long handle) {
        Resource renderPass = result < 0 ? null : HandleTable.find(KIND, device.domain, Raw.getLong(handle));
        if (renderPass != null) {
            renderPass.detail = this;
        }
    }
}

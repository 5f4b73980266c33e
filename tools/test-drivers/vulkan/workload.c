// Counts the work that is recorded, and notices when it is submitted.
#include "layer.h"

static Device *count_work(VkCommandBuffer commands, uint64_t work, VkFlags stage) {
    LOCK_DEVICE(commands);
    add_sample_work(device, commands, work, stage);
    add_query_work(device, commands, work);
    return device;
}

static void CmdDispatch(VkCommandBuffer commands, uint32_t x, uint32_t y, uint32_t z) {
    count_work(commands, (uint64_t)x * y * z, VK_GPA_SQ_SHADER_STAGE_CS_BIT_AMD)->CmdDispatch(commands, x, y, z);
}

static void CmdDraw(VkCommandBuffer commands, uint32_t vertices, uint32_t instances, uint32_t first_vertex,
                    uint32_t first_instance) {
    count_work(commands, (uint64_t)vertices * instances, VK_GPA_SQ_SHADER_STAGE_VS_BIT_AMD)
        ->CmdDraw(commands, vertices, instances, first_vertex, first_instance);
}

static void CmdDrawIndexed(VkCommandBuffer commands, uint32_t indices, uint32_t instances, uint32_t first_index,
                           int32_t vertex_offset, uint32_t first_instance) {
    count_work(commands, (uint64_t)indices * instances, VK_GPA_SQ_SHADER_STAGE_VS_BIT_AMD)
        ->CmdDrawIndexed(commands, indices, instances, first_index, vertex_offset, first_instance);
}

static void note_submission(VkCommandBuffer commands, const void *submit) {
    LOCK_DEVICE(commands);
    const VkPerformanceQuerySubmitInfoKHR *pass =
        find_struct(submit, VK_STRUCTURE_TYPE_PERFORMANCE_QUERY_SUBMIT_INFO_KHR);
    submit_sessions(device, commands);
    submit_queries(device, commands, pass ? pass->counterPassIndex : 0);
}

static VkResult QueueSubmit(VkQueue queue, uint32_t count, const VkSubmitInfo *submits, VkFence fence) {
    for (const VkSubmitInfo *submit = submits; submit != submits + count; submit++) {
        for (uint32_t i = 0; i < submit->commandBufferCount; i++) note_submission(submit->pCommandBuffers[i], submit);
    }
    return device_of(queue)->QueueSubmit(queue, count, submits, fence);
}

static VkResult QueueSubmit2(VkQueue queue, uint32_t count, const VkSubmitInfo2 *submits, VkFence fence) {
    for (const VkSubmitInfo2 *submit = submits; submit != submits + count; submit++) {
        for (uint32_t i = 0; i < submit->commandBufferInfoCount; i++) {
            note_submission(submit->pCommandBufferInfos[i].commandBuffer, submit);
        }
    }
    return device_of(queue)->QueueSubmit2(queue, count, submits, fence);
}

const Hook workload_hooks[] = {
    HOOK(CmdDispatch, 0), HOOK(CmdDraw, 0), HOOK(CmdDrawIndexed, 0), HOOK(QueueSubmit, 0), HOOK_WITH_KHR(QueueSubmit2),
    {0},
};

// Searches and edits pNext chains.
#include "layer.h"

void *find_struct(const void *head, VkStructureType type) {
    VkBaseOutStructure *node = ((const VkBaseOutStructure *)head)->pNext;
    while (node && node->sType != type) node = node->pNext;
    return node;
}

static bool is_simulated(VkStructureType type) {
    if (type == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PERFORMANCE_QUERY_FEATURES_KHR
        || type == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PIPELINE_EXECUTABLE_PROPERTIES_FEATURES_KHR) {
        return OFFERED & PERFORMANCE_QUERY;
    }
    return type == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GPA_FEATURES_AMD
        || type == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GPA_PROPERTIES_AMD
        || type == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GPA_PROPERTIES_2_AMD
        || type == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_CORE_PROPERTIES_AMD
        || type == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_CORE_PROPERTIES_2_AMD
        || type == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COHERENT_MEMORY_FEATURES_AMD;
}

HiddenStructs hide_simulated_structs(void *head) {
    HiddenStructs hidden = {0};
    VkBaseOutStructure *previous = head;
    while (previous->pNext && hidden.count < COUNT(hidden.links)) {
        VkBaseOutStructure *structure = previous->pNext;
        if (is_simulated(structure->sType)) {
            hidden.links[hidden.count].previous = previous;
            hidden.links[hidden.count++].structure = structure;
            previous->pNext = structure->pNext;
        } else {
            previous = structure;
        }
    }
    return hidden;
}

void restore_simulated_structs(const HiddenStructs *hidden) {
    for (size_t i = hidden->count; i-- > 0;) hidden->links[i].previous->pNext = hidden->links[i].structure;
}

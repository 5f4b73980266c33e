package dev.ferrule.llvm;

import static dev.ferrule.internal.memory.Domain.PROCESS;

import dev.ferrule.internal.binding.Ownership;
import dev.ferrule.internal.memory.HandleTable;

/** Tracks a {@link CXTUResourceUsage}, which is passed by value, by the pointer in it that its disposal frees. */
final class ResourceUsages {
    private static final String KIND = "CXTUResourceUsage";
    private static final String CREATOR = "clang_getCXTUResourceUsage";

    private ResourceUsages() {}

    static void created(long usage) {
        Ownership.created(KIND, PROCESS, CXTUResourceUsage.ndata(usage), null, CREATOR);
    }

    static void lendEntries(CXTUResourceUsage usage) {
        Ownership.lentMember(
                Ownership.loan(HandleTable.find(KIND, PROCESS, usage.data()), CREATOR),
                usage,
                CXTUResourceUsage.ENTRIES);
    }

    static void release(long usage) {
        Ownership.finish(HandleTable.release(
                KIND, PROCESS, CXTUResourceUsage.ndata(usage), "clang_disposeCXTUResourceUsage", "usage"));
    }
}

package dev.ferrule.llvm;

import static dev.ferrule.internal.memory.Domain.PROCESS;

import dev.ferrule.internal.binding.Ownership;
import dev.ferrule.internal.memory.HandleTable;

/** The contexts that are not the program's to dispose of: the global one, and ORC's. */
final class Contexts {
    private static final String CONTEXT = "LLVMContextRef";

    /** ORC frees a context unseen, so all that can be known to be dead is the program's claim to it. */
    private static final String CLAIM = "claim to an LLVMContextRef";

    private static volatile long global;

    private Contexts() {}

    static void noteGlobal(long context) {
        if (global != context) {
            HandleTable.known(CONTEXT, PROCESS, context).borrowFrom(null, "LLVMGetGlobalContext");
            global = context;
        }
    }

    static void created(long context) {
        var _ = HandleTable.seen(CLAIM, PROCESS, context);
    }

    static void giveToOrc(long context, String function) {
        var _ = Ownership.forget(CONTEXT, PROCESS, context);
        HandleTable.known(CLAIM, PROCESS, context)
                .expire(function, "has been ORC's since " + function + ", and ORC frees it. Remove this call.");
    }

    static void checkNotOrcs(long context) {
        HandleTable.check(CLAIM, PROCESS, context, "C");
    }
}

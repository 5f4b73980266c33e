package dev.ferrule.util.shaderc;

import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.internal.memory.Resource;
import dev.ferrule.internal.raw.Raw;

/**
 * Notes the structs that one call hands out by address, so that views of them die at their destroy. A call can succeed
 * without a result, and leave a diagnostic either way, so the slots are cleared before it and read after it.
 */
final class SpirvOutputs implements AutoCloseable {
    private enum Kind {
        BINARY("spv_binary_t", SPVBinary.SIZEOF),
        TEXT("spv_text_t", SPVText.SIZEOF),
        DIAGNOSTIC("spv_diagnostic_t", SPVDiagnostic.SIZEOF);

        private final String type;
        private final int size;

        Kind(String type, int size) {
            this.type = type;
            this.size = size;
        }
    }

    private final String function;
    private final Kind kind;
    private final long resultSlot;
    private final long diagnosticSlot;

    private SpirvOutputs(String function, Kind kind, long resultSlot, long diagnosticSlot) {
        this.function = function;
        this.kind = kind;
        this.resultSlot = cleared(resultSlot);
        this.diagnosticSlot = cleared(diagnosticSlot);
    }

    static SpirvOutputs binary(String function, long binary, long diagnostic) {
        return new SpirvOutputs(function, Kind.BINARY, binary, diagnostic);
    }

    static SpirvOutputs text(String function, long text, long diagnostic) {
        return new SpirvOutputs(function, Kind.TEXT, text, diagnostic);
    }

    static SpirvOutputs diagnostic(String function, long diagnostic) {
        return new SpirvOutputs(function, Kind.DIAGNOSTIC, 0, diagnostic);
    }

    /** For a diagnostic that is a function's result. */
    static void lend(String function, long diagnostic) {
        Resource made = HandleTable.find(Kind.DIAGNOSTIC.type, Domain.PROCESS, diagnostic);
        if (made != null) {
            made.loan(function).map(diagnostic, Kind.DIAGNOSTIC.size);
        }
    }

    @Override
    public void close() {
        note(kind, resultSlot);
        note(Kind.DIAGNOSTIC, diagnosticSlot);
    }

    private void note(Kind written, long slot) {
        long address = slot == 0 ? 0 : Raw.getLong(slot);
        Resource made = HandleTable.created(written.type, Domain.PROCESS, address, function);
        if (made != null) {
            made.loan(function).map(address, written.size);
        }
    }

    private static long cleared(long slot) {
        if (slot != 0) {
            Raw.putLong(slot, 0);
        }
        return slot;
    }
}

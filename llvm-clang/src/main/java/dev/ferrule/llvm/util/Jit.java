package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.LLVMCore.LLVMGetValueName2;
import static dev.ferrule.llvm.LLVMCore.LLVMIsAFunction;
import static dev.ferrule.llvm.LLVMError.LLVMErrorSuccess;
import static dev.ferrule.llvm.LLVMLLJIT.LLVMOrcCreateLLJIT;
import static dev.ferrule.llvm.LLVMLLJIT.LLVMOrcDisposeLLJIT;
import static dev.ferrule.llvm.LLVMLLJIT.LLVMOrcLLJITAddObjectFile;
import static dev.ferrule.llvm.LLVMLLJIT.LLVMOrcLLJITGetExecutionSession;
import static dev.ferrule.llvm.LLVMLLJIT.LLVMOrcLLJITGetGlobalPrefix;
import static dev.ferrule.llvm.LLVMLLJIT.LLVMOrcLLJITGetMainJITDylib;
import static dev.ferrule.llvm.LLVMLLJIT.LLVMOrcLLJITGetTripleString;
import static dev.ferrule.llvm.LLVMLLJIT.LLVMOrcLLJITLookup;
import static dev.ferrule.llvm.LLVMOrc.LLVMOrcCreateDynamicLibrarySearchGeneratorForProcess;
import static dev.ferrule.llvm.LLVMOrc.LLVMOrcExecutionSessionSetErrorReporter;
import static dev.ferrule.llvm.LLVMOrc.LLVMOrcJITDylibAddGenerator;
import static dev.ferrule.llvm.LLVMTarget.LLVMInitializeNativeAsmParser;
import static dev.ferrule.llvm.LLVMTarget.LLVMInitializeNativeAsmPrinter;
import static dev.ferrule.llvm.LLVMTarget.LLVMInitializeNativeTarget;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;

import dev.ferrule.PointerBuffer;
import dev.ferrule.llvm.LLVMOrcErrorReporterFunction;
import dev.ferrule.system.MemoryStack;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.LongBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.LongFunction;

/**
 * Compiles LLVM IR for this machine, and gives its functions as method handles.
 *
 * {@snippet :
 * try (Jit jit = Jit.create()) {
 *     jit.addText("define i32 @twice(i32 %n) { %r = add i32 %n, %n  ret i32 %r }");
 *     int six = (int) jit.function("twice").invokeExact(3);
 * }
 * }
 *
 * <p>A handle's type follows from the IR: {@code i1} is {@code boolean}, {@code i8} to {@code i64} are {@code byte} to
 * {@code long}, and a pointer is a {@code long}. The code may call other modules and the C library. Any thread may call
 * a handle, and use the JIT, but not while another closes it.
 *
 * <p>LLVM runs on a thread with a large stack. A function may have 1,000,000 instructions, and brackets in text may nest
 * 10,000 deep.
 */
public final class Jit implements AutoCloseable {
    private static final MethodHandle CHECK_OPEN = findCheckOpen();

    private final long handle;
    private final Map<String, LongFunction<MethodHandle>> signatures = new HashMap<>();
    /** The causes of a failed lookup, which ORC reports on the side and maybe from another thread. */
    private final Queue<String> linkErrors = new ConcurrentLinkedQueue<>();

    private final LLVMOrcErrorReporterFunction reporter =
            LLVMOrcErrorReporterFunction.create((_, error) -> linkErrors.add(LLVMErrors.takeMessage(error)));
    private volatile boolean closed;

    private Jit(long handle) {
        this.handle = handle;
        LLVMOrcExecutionSessionSetErrorReporter(LLVMOrcLLJITGetExecutionSession(handle), reporter, NULL);
    }

    /**
     * Starts an LLJIT.
     *
     * @return the JIT, which the caller closes
     * @throws LLVMException if the library has no code generator for this machine
     */
    public static synchronized Jit create() {
        // Synchronized because LLVM's list of targets has no lock.
        if (LLVMInitializeNativeTarget() || LLVMInitializeNativeAsmPrinter()) {
            throw new LLVMException("This LLVM was built without a target for this machine. Install another build.");
        }
        LLVMInitializeNativeAsmParser();
        try (MemoryStack stack = stackPush()) {
            PointerBuffer result = stack.callocPointer(1);
            LLVMErrors.check(LLVMOrcCreateLLJIT(result, NULL));
            long jit = result.get(0);
            // LLVM 16 does not search the process by itself.
            LLVMErrors.check(LLVMOrcCreateDynamicLibrarySearchGeneratorForProcess(
                    result, LLVMOrcLLJITGetGlobalPrefix(jit), null, NULL));
            LLVMOrcJITDylibAddGenerator(LLVMOrcLLJITGetMainJITDylib(jit), result.get(0));
            return new Jit(jit);
        }
    }

    /**
     * Gives a handle for a function that another engine, such as MCJIT, has compiled. Nothing stops a call to it after
     * that engine is disposed of.
     *
     * @param function the function's {@code LLVMValueRef}, which gives the handle's type
     * @param address the address of its machine code
     * @return the handle
     * @throws IllegalArgumentException if the address is NULL, or Java cannot call a function of this type
     */
    public static MethodHandle bind(long function, long address) {
        if (LLVMIsAFunction(function) == NULL) {
            throw new IllegalArgumentException("This value is not a function. Pass what LLVMGetNamedFunction gives.");
        }
        if (address == NULL) {
            throw new IllegalArgumentException("The address of " + LLVMGetValueName2(function)
                    + " is NULL. Check that the engine has a definition of that name.");
        }
        return JitSignature.of(function).apply(address);
    }

    /** {@return the {@code LLVMOrcLLJITRef}, for ORC's functions} Don't dispose of it. */
    public long handle() {
        checkOpen();
        return handle;
    }

    /**
     * Verifies and compiles a module, with no optimisation passes. The caller still owns it and may dispose of it.
     *
     * @param module an {@code LLVMModuleRef}
     * @throws LLVMException if the module is not valid, is for another processor, is past a limit, or defines a name
     *     that an earlier one did
     */
    public synchronized void add(long module) {
        link(HostCompiler.compile(module, triple()));
    }

    /**
     * Parses a module's text and adds it.
     *
     * @param ir what a {@code .ll} file holds
     * @throws LLVMException as {@link #add} does; a syntax error gives line and column
     */
    public synchronized void addText(CharSequence ir) {
        link(HostCompiler.compile(ir.toString(), triple()));
    }

    private String triple() {
        return Objects.requireNonNull(LLVMOrcLLJITGetTripleString(handle()));
    }

    private void link(HostCompiler.Output output) {
        LLVMErrors.check(LLVMOrcLLJITAddObjectFile(handle, LLVMOrcLLJITGetMainJITDylib(handle), output.object()));
        output.signatures().forEach(signatures::putIfAbsent);
    }

    /**
     * Links a function. Its handle throws {@link IllegalStateException} once this JIT is closed.
     *
     * @param name the name, without the {@code @}
     * @return the handle
     * @throws IllegalArgumentException if no module exports such a function, or Java cannot call one of its type
     * @throws LLVMException if its module uses a symbol that nothing defines
     */
    public synchronized MethodHandle function(String name) {
        checkOpen();
        LongFunction<MethodHandle> signature = signatures.get(name);
        if (signature == null) {
            throw new IllegalArgumentException("No module in this JIT defines a function named " + name
                    + " that is neither internal nor private. Add its module first.");
        }
        return MethodHandles.foldArguments(signature.apply(address(name)), CHECK_OPEN.bindTo(this));
    }

    /**
     * Links a global variable or a function.
     *
     * @param name the name, without the {@code @}
     * @return its address, which is valid until this JIT is closed
     * @throws LLVMException if it is not defined, or its module uses a symbol that is not
     */
    public synchronized long address(String name) {
        try (MemoryStack stack = stackPush()) {
            LongBuffer address = stack.callocLong(1);
            linkErrors.clear();
            long error = LLVMOrcLLJITLookup(handle(), address, name);
            if (error != LLVMErrorSuccess) {
                linkErrors.add(LLVMErrors.takeMessage(error));
                throw new LLVMException("Cannot link " + name + ": " + String.join("; ", linkErrors));
            }
            return address.get(0);
        }
    }

    /** Frees the machine code. Closing again does nothing. */
    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            long error = LLVMOrcDisposeLLJIT(handle);
            reporter.free();
            LLVMErrors.check(error);
        }
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException(
                    "This Jit is closed, and its machine code is gone. Call its functions before close().");
        }
    }

    private static MethodHandle findCheckOpen() {
        try {
            return MethodHandles.lookup().findVirtual(Jit.class, "checkOpen", MethodType.methodType(void.class));
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("Jit.checkOpen", impossible);
        }
    }
}

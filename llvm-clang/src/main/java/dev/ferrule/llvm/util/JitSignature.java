package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.LLVMCore.LLVMCCallConv;
import static dev.ferrule.llvm.LLVMCore.LLVMCountParams;
import static dev.ferrule.llvm.LLVMCore.LLVMDoubleTypeKind;
import static dev.ferrule.llvm.LLVMCore.LLVMFloatTypeKind;
import static dev.ferrule.llvm.LLVMCore.LLVMGetEnumAttributeAtIndex;
import static dev.ferrule.llvm.LLVMCore.LLVMGetEnumAttributeKindForName;
import static dev.ferrule.llvm.LLVMCore.LLVMGetFunctionCallConv;
import static dev.ferrule.llvm.LLVMCore.LLVMGetIntTypeWidth;
import static dev.ferrule.llvm.LLVMCore.LLVMGetParam;
import static dev.ferrule.llvm.LLVMCore.LLVMGetReturnType;
import static dev.ferrule.llvm.LLVMCore.LLVMGetTypeKind;
import static dev.ferrule.llvm.LLVMCore.LLVMGetValueName2;
import static dev.ferrule.llvm.LLVMCore.LLVMGlobalGetValueType;
import static dev.ferrule.llvm.LLVMCore.LLVMIntegerTypeKind;
import static dev.ferrule.llvm.LLVMCore.LLVMIsFunctionVarArg;
import static dev.ferrule.llvm.LLVMCore.LLVMPointerTypeKind;
import static dev.ferrule.llvm.LLVMCore.LLVMPrintTypeToString;
import static dev.ferrule.llvm.LLVMCore.LLVMTypeOf;
import static dev.ferrule.llvm.LLVMCore.LLVMVoidTypeKind;
import static dev.ferrule.system.MemoryUtil.NULL;
import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_CHAR;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import dev.ferrule.internal.binding.Downcall;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.function.LongFunction;

/** Works out from a function's IR how Java must call its machine code. */
final class JitSignature {
    /** These move an argument out of the register where a C caller puts it. */
    private static final List<String> OTHER_REGISTERS =
            List.of("byval", "sret", "inalloca", "preallocated", "nest", "swiftself", "swiftasync", "swifterror");

    private JitSignature() {}

    /** Gives a way from an address to a handle, which needs the IR no longer. It throws if Java cannot make the call. */
    static LongFunction<MethodHandle> of(long function) {
        try {
            return linker(function);
        } catch (IllegalArgumentException unfit) {
            String message = "Java cannot call " + LLVMGetValueName2(function) + ": " + unfit.getMessage()
                    + ". Wrap it in a C function of integers up to 64 bits, float, double and pointers.";
            return _ -> {
                throw new IllegalArgumentException(message);
            };
        }
    }

    private static LongFunction<MethodHandle> linker(long function) {
        long type = LLVMGlobalGetValueType(function);
        if (LLVMIsFunctionVarArg(type) || LLVMGetFunctionCallConv(function) != LLVMCCallConv) {
            throw new IllegalArgumentException("it is variadic, or has a calling convention other than C's");
        }
        int count = LLVMCountParams(function);
        Class<?>[] javaParameters = new Class<?>[count];
        MemoryLayout[] parameters = new MemoryLayout[count];
        for (int i = 0; i < count; i++) {
            for (String attribute : OTHER_REGISTERS) {
                if (has(function, i, attribute)) {
                    throw new IllegalArgumentException("parameter " + i + " is " + attribute);
                }
            }
            ValueLayout layout = layout(LLVMTypeOf(LLVMGetParam(function, i)));
            javaParameters[i] = layout.carrier();
            boolean narrow = layout.equals(JAVA_BYTE) || layout.equals(JAVA_SHORT);
            // The linker extends a byte or short with its sign, and a char with zeros.
            parameters[i] = narrow && has(function, i, "zeroext") ? JAVA_CHAR : layout;
        }
        long resultType = LLVMGetReturnType(type);
        if (LLVMGetTypeKind(resultType) == LLVMVoidTypeKind) {
            return link(FunctionDescriptor.ofVoid(parameters), MethodType.methodType(void.class, javaParameters));
        }
        ValueLayout result = layout(resultType);
        // Only the lowest bit of an i1 is defined, and that is the one that an explicit cast tests.
        return link(
                FunctionDescriptor.of(result.equals(JAVA_BOOLEAN) ? JAVA_BYTE : result, parameters),
                MethodType.methodType(result.carrier(), javaParameters));
    }

    private static LongFunction<MethodHandle> link(FunctionDescriptor descriptor, MethodType javaType) {
        return address -> {
            MethodHandle handle = Downcall.handle(address, descriptor);
            for (int i = 0; i < javaType.parameterCount(); i++) {
                if (javaType.parameterType(i) == byte.class && handle.type().parameterType(i) == char.class) {
                    handle = MethodHandles.filterArguments(handle, i, unsignedByte());
                }
            }
            return MethodHandles.explicitCastArguments(handle, javaType);
        };
    }

    private static MethodHandle unsignedByte() {
        try {
            return MethodHandles.explicitCastArguments(
                    MethodHandles.publicLookup()
                            .findStatic(Byte.class, "toUnsignedInt", MethodType.methodType(int.class, byte.class)),
                    MethodType.methodType(char.class, byte.class));
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("Byte.toUnsignedInt", impossible);
        }
    }

    private static boolean has(long function, int parameter, String attribute) {
        return LLVMGetEnumAttributeAtIndex(function, parameter + 1, LLVMGetEnumAttributeKindForName(attribute)) != NULL;
    }

    private static ValueLayout layout(long type) {
        return switch (LLVMGetTypeKind(type)) {
            case LLVMPointerTypeKind -> JAVA_LONG;
            case LLVMFloatTypeKind -> JAVA_FLOAT;
            case LLVMDoubleTypeKind -> JAVA_DOUBLE;
            case LLVMIntegerTypeKind ->
                switch (LLVMGetIntTypeWidth(type)) {
                    case 1 -> JAVA_BOOLEAN;
                    case Byte.SIZE -> JAVA_BYTE;
                    case Short.SIZE -> JAVA_SHORT;
                    case Integer.SIZE -> JAVA_INT;
                    case Long.SIZE -> JAVA_LONG;
                    default -> throw unfit(type);
                };
            default -> throw unfit(type);
        };
    }

    private static IllegalArgumentException unfit(long type) {
        return new IllegalArgumentException("it takes or returns " + LLVMPrintTypeToString(type));
    }
}

package dev.ferrule.internal.binding;

import dev.ferrule.internal.jdk.Calls;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.struct.StructType;
import dev.ferrule.system.Struct;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;

/**
 * A C function type, and its linking. On the Java side every pointer is a {@code long}, a struct passed by value is its
 * address, and a struct result is written to an address that follows the other arguments.
 */
@SuppressWarnings("restricted")
record Signature(Class<?> result, List<Class<?>> parameters) {
    MethodType javaType() {
        List<Class<?>> carriers = new ArrayList<>();
        for (Class<?> parameter : parameters) {
            carriers.add(parameter.isPrimitive() ? parameter : long.class);
        }
        return result.isPrimitive()
                ? MethodType.methodType(result, carriers)
                : MethodType.methodType(void.class, carriers).appendParameterTypes(long.class);
    }

    /** A handle that takes the function's address first. */
    MethodHandle downcall(boolean leaf) {
        MethodHandle handle = Calls.link(descriptor(), leaf);
        int first = result.isPrimitive() ? 1 : 2;
        for (int i = 0; i < parameters.size(); i++) {
            if (!parameters.get(i).isPrimitive()) {
                handle = MethodHandles.filterArguments(handle, first + i, sized(Adapters.SEGMENT, parameters.get(i)));
            }
        }
        handle = MethodHandles.filterArguments(handle, 0, Adapters.FUNCTION);
        if (result.isPrimitive()) {
            return handle;
        }
        handle = MethodHandles.dropReturn(MethodHandles.filterArguments(handle, 1, Adapters.RESULT));
        int[] order = new int[parameters.size() + 2];
        for (int i = 2; i < order.length; i++) {
            order[i] = i - 1;
        }
        order[1] = order.length - 1;
        return MethodHandles.permuteArguments(handle, javaType().insertParameterTypes(0, long.class), order);
    }

    /** The address of a new, permanent native function that calls a handle of {@link #javaType()}. */
    long upcall(MethodHandle entry) {
        if (parameters.stream().anyMatch(Struct.class::isAssignableFrom) && StackArguments.suit(parameters)) {
            MethodHandle lowered = StackArguments.lower(entry, parameters);
            return new Signature(result, lowered.type().parameterList()).upcall(lowered);
        }
        MethodHandle handle = entry;
        for (int i = 0; i < parameters.size(); i++) {
            if (!parameters.get(i).isPrimitive()) {
                handle = MethodHandles.filterArguments(handle, i, Adapters.ADDRESS);
            }
        }
        return Linker.nativeLinker()
                .upcallStub(handle, descriptor(), Arena.global())
                .address();
    }

    private FunctionDescriptor descriptor() {
        MemoryLayout[] layouts = new MemoryLayout[parameters.size()];
        for (int i = 0; i < layouts.length; i++) {
            layouts[i] = layout(parameters.get(i));
        }
        return result == void.class
                ? FunctionDescriptor.ofVoid(layouts)
                : FunctionDescriptor.of(layout(result), layouts);
    }

    private static MemoryLayout layout(Class<?> carrier) {
        if (!carrier.isPrimitive()) {
            return StructType.load(carrier).layout();
        }
        return switch (carrier.getName()) {
            case "boolean" -> ValueLayout.JAVA_BOOLEAN;
            case "byte" -> ValueLayout.JAVA_BYTE;
            case "short" -> ValueLayout.JAVA_SHORT;
            case "int" -> ValueLayout.JAVA_INT;
            case "long" -> ValueLayout.JAVA_LONG;
            case "float" -> ValueLayout.JAVA_FLOAT;
            case "double" -> ValueLayout.JAVA_DOUBLE;
            default -> throw new IllegalArgumentException("C has no type for " + carrier);
        };
    }

    private static MethodHandle sized(MethodHandle adapter, Class<?> struct) {
        return MethodHandles.insertArguments(
                adapter, 1, (long) StructType.load(struct).size());
    }

    /** Makes the linker write a struct result where the caller wants it. */
    private record ResultAt(long address) implements SegmentAllocator {
        @Override
        public MemorySegment allocate(long byteSize, long byteAlignment) {
            return Raw.segment(address, byteSize);
        }
    }

    private static final class Adapters {
        static final MethodHandle FUNCTION;
        static final MethodHandle SEGMENT;
        static final MethodHandle RESULT;
        static final MethodHandle ADDRESS;

        static {
            MethodHandles.Lookup lookup = MethodHandles.lookup();
            MethodType fromAddress = MethodType.methodType(MemorySegment.class, long.class);
            try {
                FUNCTION = lookup.findStatic(Calls.class, "target", fromAddress);
                SEGMENT = lookup.findStatic(Raw.class, "segment", fromAddress.appendParameterTypes(long.class));
                RESULT = lookup.findConstructor(ResultAt.class, fromAddress.changeReturnType(void.class))
                        .asType(fromAddress.changeReturnType(SegmentAllocator.class));
                ADDRESS = lookup.findVirtual(MemorySegment.class, "address", MethodType.methodType(long.class));
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("An adapter method is missing", e);
            }
        }
    }
}

package dev.ferrule.generator.plan;

import dev.ferrule.generator.resolve.Primitive;
import java.util.ArrayList;
import java.util.List;

/**
 * The signature by which a function is called. Each distinct one costs a class and milliseconds of linking, so it is
 * made as common as every 64-bit ABI allows: integers become {@code long}, and a long list of them is padded with zeros
 * that C never reads.
 */
public record CallSignature(Shape result, List<Shape> parameters) {
    private static final Shape WORD = new Shape.Address(false);
    /** Apple's arm64 has the most integer registers for arguments, and is the one ABI that packs the rest. */
    private static final int REGISTERS = 8;

    private static final int PADDING_STEP = 4;

    public static CallSignature of(FunctionPlan function) {
        List<Shape> shapes =
                function.parameters().stream().map(Parameter::shape).toList();
        int firstOnStack = 0;
        for (int used = 0; firstOnStack < shapes.size() && used < REGISTERS; firstOnStack++) {
            used += shapes.get(firstOnStack) instanceof Shape.ByValue ? 2 : 1;
        }
        List<Shape> parameters = new ArrayList<>();
        for (int i = 0; i < shapes.size(); i++) {
            boolean packed = i >= firstOnStack
                    && !fillsItsSlot(shapes.get(i))
                    && ((i > firstOnStack && !fillsItsSlot(shapes.get(i - 1)))
                            || (i + 1 < shapes.size() && !fillsItsSlot(shapes.get(i + 1))));
            parameters.add(isInteger(shapes.get(i)) && !packed ? WORD : shapes.get(i));
        }
        if (parameters.size() > REGISTERS && parameters.stream().allMatch(WORD::equals)) {
            while (parameters.size() % PADDING_STEP != 0) {
                parameters.add(WORD);
            }
        }
        return new CallSignature(isInteger(function.result()) ? WORD : function.result(), parameters);
    }

    /** Whether it has only {@code long}s, and no more parameters than this. */
    public boolean isWords(int most) {
        return result.equals(WORD)
                && parameters.size() <= most
                && parameters.stream().allMatch(WORD::equals);
    }

    private static boolean fillsItsSlot(Shape shape) {
        return !(shape instanceof Shape.ByValue) && shape.carrier().bytes() == Long.BYTES;
    }

    private static boolean isInteger(Shape shape) {
        return !(shape instanceof Shape.ByValue)
                && shape.carrier() != Primitive.FLOAT
                && shape.carrier() != Primitive.DOUBLE;
    }
}

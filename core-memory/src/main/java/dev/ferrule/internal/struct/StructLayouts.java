package dev.ferrule.internal.struct;

import java.lang.foreign.MemoryLayout;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;

/** Turns a struct's descriptor into an FFM layout. */
final class StructLayouts {
    private StructLayouts() {}

    /** A struct layout, or, where members overlap, a union of runs that do not. */
    static MemoryLayout of(StructType type) {
        List<List<Field>> runs = new ArrayList<>();
        List<Field> run = new ArrayList<>();
        runs.add(run);
        for (Field field : type.fields()) {
            Field last = run.isEmpty() ? null : run.getLast();
            if (last != null && field.offset() < last.end()) {
                if (field.isBitField() && last.isBitField()) {
                    continue; // the unit that holds them is in the layout already
                }
                run = new ArrayList<>();
                runs.add(run);
            }
            run.add(field);
        }
        MemoryLayout layout = runs.size() == 1 ? struct(run, type.size()) : union(runs, type.size());
        return layout.withByteAlignment(Math.max(layout.byteAlignment(), type.alignment()))
                .withName(type.toString());
    }

    private static MemoryLayout union(List<List<Field>> runs, int size) {
        List<MemoryLayout> choices = new ArrayList<>();
        for (List<Field> run : runs) {
            boolean alone = run.size() == 1 && run.getFirst().offset() == 0;
            choices.add(alone ? member(run.getFirst()) : struct(run, size));
        }
        if (choices.stream().allMatch(choice -> choice.byteSize() < size)) {
            choices.add(MemoryLayout.paddingLayout(size));
        }
        return MemoryLayout.unionLayout(choices.toArray(MemoryLayout[]::new));
    }

    private static MemoryLayout struct(List<Field> fields, int size) {
        List<MemoryLayout> members = new ArrayList<>();
        int end = 0;
        for (Field field : fields) {
            pad(members, field.offset() - end);
            members.add(member(field));
            end = field.end();
        }
        pad(members, size - end);
        return MemoryLayout.structLayout(members.toArray(new MemoryLayout[0]));
    }

    private static void pad(List<MemoryLayout> members, int bytes) {
        if (bytes > 0) {
            members.add(MemoryLayout.paddingLayout(bytes));
        }
    }

    private static MemoryLayout member(Field field) {
        MemoryLayout element = element(field);
        MemoryLayout whole = field.isArray() ? MemoryLayout.sequenceLayout(field.length(), element) : element;
        // FFM has no bit fields, so their storage unit stands in without a name.
        return field.isBitField() ? whole : whole.withName(field.name());
    }

    private static MemoryLayout element(Field field) {
        StructType nested = field.nested();
        if (nested != null) {
            return of(nested);
        }
        return switch (field.type()) {
            case "bool" -> ValueLayout.JAVA_BOOLEAN;
            case "char", "i8", "u8" -> ValueLayout.JAVA_BYTE;
            case "i16", "u16" -> ValueLayout.JAVA_SHORT;
            case "i32", "u32" -> ValueLayout.JAVA_INT;
            case "i64", "u64" -> ValueLayout.JAVA_LONG;
            case "f32" -> ValueLayout.JAVA_FLOAT;
            case "f64" -> ValueLayout.JAVA_DOUBLE;
            case "ptr" -> ValueLayout.ADDRESS;
            default -> throw new LinkageError(field + " has the unknown type " + field.type());
        };
    }
}

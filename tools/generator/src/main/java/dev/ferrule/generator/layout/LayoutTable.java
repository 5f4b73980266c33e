package dev.ferrule.generator.layout;

import static java.util.stream.Collectors.joining;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.resolve.Api;
import java.util.List;
import java.util.stream.Stream;

/** Prints layouts as tab-separated rows, to compare with a C compiler's. */
public final class LayoutTable {
    public static final String HEADER = "class\tc_name\tsizeof\talignof\toffsets";

    private LayoutTable() {}

    public static List<String> rows(Api api, Abi abi) {
        Layouts layouts = new Layouts(api, abi);
        return Stream.<Decl>concat(api.all(Decl.Struct.class).stream(), api.all(Decl.Alias.class).stream())
                .map(decl ->
                        row(decl, api, layouts.of(api.struct(decl.name(), decl).decl())))
                .sorted()
                .toList();
    }

    private static String row(Decl decl, Api api, Layout layout) {
        String offsets = layout.slots().stream()
                .filter(slot -> !slot.field().has(Attr.BITS))
                .map(slot -> slot.constant() + "=" + slot.offset())
                .collect(joining(","));
        String javaClass = api.className(decl).qualified().replaceFirst("^dev\\.ferrule\\.", "");
        return javaClass + "\t" + decl.name() + "\t" + layout.size() + "\t" + layout.alignment() + "\t" + offsets;
    }
}

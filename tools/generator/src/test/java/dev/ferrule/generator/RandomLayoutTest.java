package dev.ferrule.generator;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrule.generator.layout.Abi;
import dev.ferrule.generator.layout.Layout;
import dev.ferrule.generator.layout.Layouts;
import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Field;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.text.DescriptionWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Random structs, laid out by the generator and by the machine's C compiler. */
class RandomLayoutTest {
    private static final int STRUCTS = 80;
    private static final List<String> INTEGERS = List.of("uint8_t", "uint16_t", "uint32_t", "uint64_t");
    private static final List<String> OTHERS = List.of("char", "bool", "float", "double", "size_t", "long");

    @Property(tries = 4, seed = "2", shrinking = ShrinkingMode.OFF)
    void linuxLayoutsAreTheCompilers(@ForAll Random random) throws Exception {
        compare(new Maker(random, Abi.LINUX));
    }

    /** GCC's and Clang's {@code -mms-bitfields} packs bit fields as Microsoft's compiler does. */
    @Property(tries = 4, seed = "3", shrinking = ShrinkingMode.OFF)
    void windowsLayoutsAreTheCompilersInItsMicrosoftMode(@ForAll Random random) throws Exception {
        compare(new Maker(random, Abi.WINDOWS));
    }

    private static void compare(Maker maker) throws IOException, InterruptedException {
        Api api = Fixtures.api(DescriptionWriter.write("", maker.structs()));
        Layouts layouts = new Layouts(api, maker.abi);
        StringBuilder types = new StringBuilder();
        StringBuilder prints = new StringBuilder();
        List<String> ours = new ArrayList<>();
        for (Decl.Struct struct : api.all(Decl.Struct.class)) {
            String name = struct.name();
            Layout layout = layouts.of(struct);
            types.append(
                    "typedef " + maker.inC(new CType.Inline(struct.union(), struct.members())) + " " + name + ";\n");
            prints.append("SIZE(" + name + ");\n");
            ours.add(name + " " + layout.size() + " " + layout.alignment());
            for (Layout.Slot slot : layout.slots()) {
                String path = slot.path().replace('_', '.');
                prints.append((slot.isBitField() ? "BIT(" : "OFFSET(") + name + ", " + path + ");\n");
                ours.add(name + "." + path + " " + (slot.offset() * Byte.SIZE + slot.shift()));
            }
        }

        List<String> compilers = compileAndRun(types, prints, maker.abi);

        for (int i = 0; i < ours.size(); i++) {
            assertEquals(compilers.get(i), ours.get(i), types::toString);
        }
    }

    private static List<String> compileAndRun(CharSequence types, CharSequence prints, Abi abi)
            throws IOException, InterruptedException {
        Path source = Files.writeString(
                Files.createTempFile("layouts", ".c"), """
                #include <stdbool.h>
                #include <stddef.h>
                #include <stdint.h>
                #include <stdio.h>
                static int lowest(const unsigned char *p) { int i = 0; while (!(p[i / 8] >> (i & 7) & 1)) i++; return i; }
                #define SIZE(T) printf(#T " %zu %zu\\n", sizeof(T), _Alignof(T))
                #define OFFSET(T, m) printf(#T "." #m " %zu\\n", 8 * offsetof(T, m))
                #define BIT(T, m) { static T t; t.m = 1; printf(#T "." #m " %d\\n", lowest((void *) &t)); }
                """ + types + "int main(void) {\n" + prints + "}\n");
        Path program = Path.of(source + ".out");
        try {
            String packing = abi == Abi.WINDOWS ? "-mms-bitfields" : "-mno-ms-bitfields";
            Fixtures.run("cc", packing, "-o", program.toString(), source.toString());
            return Fixtures.run(program.toString()).lines().toList();
        } finally {
            Files.delete(source);
            Files.deleteIfExists(program);
        }
    }

    private static final class Maker {
        private final Random random;
        private final Abi abi;
        private int names;
        private int made;

        Maker(Random random, Abi abi) {
            this.random = random;
            this.abi = abi;
        }

        List<Decl.Struct> structs() {
            List<Decl.Struct> structs = new ArrayList<>();
            for (made = 0; made < STRUCTS; made++) {
                CType.Inline body = body(0);
                structs.add(new Decl.Struct("S" + made, body.union(), body.members(), Attributes.NONE));
            }
            return structs;
        }

        private CType.Inline body(int depth) {
            boolean union = random.nextInt(5) == 0;
            List<Field> members = new ArrayList<>();
            for (int left = random.nextInt(7); left > 0; left--) {
                // In a union, that mode aligns bit fields and Microsoft's compiler does not.
                boolean bits = random.nextBoolean() && !(union && abi == Abi.WINDOWS);
                members.add(bits ? bitField() : member(depth));
            }
            // C wants a named member.
            members.add(random.nextInt(members.size() + 1), new Field(name(), CType.named("char"), Attributes.NONE));
            return new CType.Inline(union, members);
        }

        private Field bitField() {
            int size = random.nextInt(INTEGERS.size());
            int width = random.nextInt(8) == 0 ? 0 : 1 + random.nextInt(Byte.SIZE << size);
            String name = width == 0 || random.nextInt(5) == 0 ? Field.ANONYMOUS : name();
            return new Field(
                    name, CType.named(INTEGERS.get(size)), Attributes.NONE.with(Attr.BITS, String.valueOf(width)));
        }

        private Field member(int depth) {
            if (depth < 2 && random.nextInt(6) == 0) {
                return new Field(random.nextBoolean() ? Field.ANONYMOUS : name(), body(depth + 1), Attributes.NONE);
            }
            CType type = switch (random.nextInt(8)) {
                case 0 -> new CType.Pointer(CType.named("void"), false);
                case 1 -> CType.named(made == 0 ? "int" : "S" + random.nextInt(Math.min(made, 10)));
                case 2, 3, 4 -> CType.named(INTEGERS.get(random.nextInt(INTEGERS.size())));
                default -> CType.named(OTHERS.get(random.nextInt(OTHERS.size())));
            };
            for (int i = 0; i < 2 && random.nextInt(4) == 0; i++) {
                type = new CType.Array(type, String.valueOf(1 + random.nextInt(3)));
            }
            return new Field(name(), type, Attributes.NONE);
        }

        private String name() {
            return "m" + names++;
        }

        String inC(CType type) {
            if (type instanceof CType.Inline inline) {
                return inline.members().stream().map(this::inC).collect(joining(" ", type.spelling() + " { ", " }"));
            }
            return "__typeof__(" + type.spelling().replace("long", abi == Abi.WINDOWS ? "int" : "long") + ")";
        }

        private String inC(Field field) {
            return inC(field.type()) + (field.isAnonymous() ? "" : " " + field.name())
                    + field.get(Attr.BITS).map(width -> " : " + width).orElse("") + ";";
        }
    }
}

package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.DescriptionException;
import dev.ferrule.generator.resolve.ClassName;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.lang.model.SourceVersion;

/** Gathers generated classes, pastes in their hand-written members, and works out each one's imports. */
final class Sources {
    private static final Map<String, String> LIBRARY_NAMES = new HashMap<>();

    static {
        known("java.lang.foreign", "Arena");
        known("java.lang.invoke", "MethodHandle MethodHandles");
        known("java.nio", "ByteBuffer ShortBuffer IntBuffer LongBuffer FloatBuffer DoubleBuffer");
        known("java.util", "Iterator List Set");
        known("java.util.function", "Consumer ToLongFunction");
        known("org.jspecify.annotations", "Nullable");
        known("dev.ferrule", "CLongBuffer PointerBuffer");
        known("dev.ferrule.system", "Callback CallbackI MemoryStack MemoryUtil NativeResource NativeType Pointer");
        known("dev.ferrule.system", "CustomBuffer SharedLibrary Struct StructBuffer");
        known("dev.ferrule.internal.jdk", "Apart Calls");
        known("dev.ferrule.internal.raw", "Abi Checks Raw Use");
        known("dev.ferrule.internal.struct", "StructType");
        known("dev.ferrule.internal.memory", "Domain HandleTable Invocation Links Nio Owner Stub Unowned Views");
        known("dev.ferrule.internal.binding", "Args CallbackType Chain Downcall Elements Members Ownership Pointers");
        known("dev.ferrule.internal.binding", "Reach Scratch Upcall");
        known("dev.ferrule.internal.library", "Symbols");
        known("static dev.ferrule.internal.memory.Views", "UNPLACED");
    }

    private final Map<String, String> handWritten;
    private final Map<ClassName, String> classes = new LinkedHashMap<>();
    private final Map<String, String> ownNames = new HashMap<>();

    /** The hand-written members are keyed by simple class name. */
    Sources(Map<String, String> handWritten) {
        this.handWritten = handWritten;
    }

    private static void known(String owner, String names) {
        List.of(names.split(" ")).forEach(name -> LIBRARY_NAMES.put(name, owner));
    }

    /** Makes a class importable. */
    void declare(ClassName name, Decl decl) {
        if (!SourceVersion.isName(name.qualified())) {
            throw decl.error(name.qualified() + " is no Java class name. Change it with @class or @package.");
        }
        if (ownNames.put(name.simpleName(), name.packageName()) != null) {
            throw decl.error("another declaration has the Java name " + name + ". Change one with @class.");
        }
    }

    boolean has(ClassName name) {
        return classes.containsKey(name);
    }

    /** Adds a class, given everything before its opening brace and then its groups of members. */
    void add(ClassName name, String head, List<String> members) {
        String pasted = handWritten.getOrDefault(name.simpleName(), "").replaceAll("(?m)^import .*\\R", "");
        StringBuilder body = new StringBuilder();
        for (String member : members) {
            body.append(member.isBlank() ? "" : member.stripTrailing() + "\n\n");
        }
        String source = Template.block(
                        head,
                        body.append(pasted.stripIndent().strip()).toString().strip()) + "\n";
        classes.put(name, source);
    }

    /** Each file's text, by path. */
    Map<String, String> files() {
        for (String name : handWritten.keySet()) {
            if (!ownNames.containsKey(name)) {
                throw new DescriptionException(name + ".members:1: no class of this name is generated.");
            }
        }
        Map<String, String> files = new TreeMap<>();
        classes.forEach((name, source) -> files.put(
                "java/" + name.qualified().replace('.', '/') + ".java",
                "// Generated from the module's api folder. Do not edit.\npackage " + name.packageName() + ";\n\n"
                        + imports(name, source) + source));
        return files;
    }

    private String imports(ClassName name, String source) {
        Set<String> imports = new TreeSet<>();
        Set<String> wanted = capitalizedWords(source);
        handWritten
                .getOrDefault(name.simpleName(), "")
                .lines()
                .filter(line -> line.startsWith("import "))
                .forEach(line -> {
                    imports.add(line.strip());
                    wanted.remove(line.strip().replaceAll(".*\\.|;", ""));
                });
        for (String word : wanted) {
            String owner = ownNames.getOrDefault(word, LIBRARY_NAMES.get(word));
            if (owner != null && !owner.equals(name.packageName())) {
                imports.add("import " + owner + "." + word + ";");
            }
        }
        return imports.isEmpty() ? "" : String.join("\n", imports) + "\n\n";
    }

    private static Set<String> capitalizedWords(String source) {
        Set<String> words = new HashSet<>();
        int start = 0;
        for (int at = 0; at < source.length(); at++) {
            if (!Character.isJavaIdentifierPart(source.charAt(at))) {
                if (Character.isUpperCase(source.charAt(start))) {
                    words.add(source.substring(start, at));
                }
                start = at + 1;
            }
        }
        return words;
    }
}

package dev.ferrule.integration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The shape of the core, as docs/architecture.md gives it. */
class CoreLayersTest {
    /** Each may use only those before it. LWJGL's API forces its two packages into one layer. */
    private static final List<Set<String>> LAYERS = List.of(
            Set.of("dev/ferrule/internal/jdk"),
            Set.of("dev/ferrule/internal/raw"),
            Set.of("dev/ferrule/internal/struct"),
            Set.of("dev/ferrule/internal/memory"),
            Set.of("dev/ferrule", "dev/ferrule/system"),
            Set.of("dev/ferrule/internal/binding"),
            Set.of("dev/ferrule/internal/library"));

    private static final Pattern OWN_CLASS = Pattern.compile("dev/ferrule(/[a-z]\\w*)*/[A-Z]\\w*");
    private static final int LONGEST_FILE = 700;

    @Test
    void eachPackageUsesOnlyTheLayersBeforeIt() throws IOException {
        List<String> faults = new ArrayList<>();
        for (ClassModel model : classes()) {
            String user = model.thisClass().asInternalName();
            entries(model, Utf8Entry.class)
                    .flatMap(text -> OWN_CLASS.matcher(text.stringValue()).results())
                    .map(MatchResult::group)
                    .filter(used -> layerOf(used) > layerOf(user))
                    .forEach(used -> faults.add(user + " uses " + used));
        }

        assertEquals(List.of(), faults);
    }

    @Test
    void noClassIsReachedByItsName() throws IOException {
        List<String> faults = classes().stream()
                .filter(model -> entries(model, MemberRefEntry.class)
                        .anyMatch(member -> member.name().stringValue().matches("loadClass|findClass")
                                || (member.name().equalsString("forName")
                                        && member.owner().name().equalsString("java/lang/Class"))))
                .map(model -> model.thisClass().asInternalName())
                .toList();

        assertEquals(List.of(), faults);
    }

    @Test
    void nothingInTheCoreIsVulkans() throws IOException {
        Pattern vulkan = Pattern.compile("(?i:vulkan)|\\b(Vk|VK_|vk)[A-Z]|\\bsType\\b|\\bpNext\\b");
        List<String> faults = classes().stream()
                .flatMap(model -> entries(model, Utf8Entry.class))
                .map(Utf8Entry::stringValue)
                .filter(text -> vulkan.matcher(text).find())
                .toList();

        assertEquals(List.of(), faults);
    }

    @Test
    void noHandWrittenFileIsLong() throws IOException {
        for (Path file : files(Library.CORE.inCheckout("src/main"))) {
            assertTrue(Files.readAllLines(file, UTF_8).size() <= LONGEST_FILE, file::toString);
        }
    }

    private static int layerOf(String className) {
        String packageName = className.substring(0, className.lastIndexOf('/'));
        return IntStream.range(0, LAYERS.size())
                .filter(layer -> LAYERS.get(layer).contains(packageName))
                .findFirst()
                .orElseThrow(() -> new AssertionError(packageName + " is in no layer"));
    }

    private static <T extends PoolEntry> Stream<T> entries(ClassModel model, Class<T> kind) {
        List<PoolEntry> all = new ArrayList<>();
        model.constantPool().forEach(all::add);
        return all.stream().filter(kind::isInstance).map(kind::cast);
    }

    private static List<ClassModel> classes() throws IOException {
        List<ClassModel> models = new ArrayList<>();
        for (Path file : files(Library.CORE.classes().resolve("dev"))) {
            models.add(ClassFile.of().parse(file));
        }
        assertTrue(models.size() > LAYERS.size());
        return models;
    }

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).toList();
        }
    }
}

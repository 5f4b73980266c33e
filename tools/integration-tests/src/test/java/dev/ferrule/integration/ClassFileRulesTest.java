package dev.ferrule.integration;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.foreign.AddressLayout;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.reflect.AccessFlag;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class ClassFileRulesTest {
    /** The JDK marks these itself, so one that a later JDK adds to these classes counts too. */
    private static final Set<String> RESTRICTED_METHODS = Stream.of(
                    Linker.class,
                    SymbolLookup.class,
                    MemorySegment.class,
                    AddressLayout.class,
                    System.class,
                    Runtime.class,
                    ModuleLayer.Controller.class)
            .flatMap(type -> Stream.of(type.getDeclaredMethods()))
            .filter(ClassFileRulesTest::isRestricted)
            .map(method -> method.getDeclaringClass().getName().replace('.', '/') + "." + method.getName())
            .collect(toSet());

    private static final Pattern FERRULE_TYPE = Pattern.compile("(dev\\.ferrule(?:\\.[a-z]\\w*)*)\\.[A-Z]");

    @ParameterizedTest
    @MethodSource("dev.ferrule.integration.Library#bindings")
    void aBindingCallsNoRestrictedMethod(Library binding) throws IOException {
        assertEquals(List.of(), restrictedCalls(binding));
    }

    @Test
    void theSearchForRestrictedMethodsFindsThoseOfTheCore() throws IOException {
        assertTrue(restrictedCalls(Library.CORE).stream().anyMatch(call -> call.endsWith("Linker.downcallHandle")));
    }

    @ParameterizedTest
    @EnumSource
    void usesNeitherUnsafeNorJni(Library library) throws IOException {
        List<String> uses = new ArrayList<>();
        for (ClassModel type : classesOf(library)) {
            constants(type, ClassEntry.class)
                    .map(ClassEntry::asInternalName)
                    .filter(name -> name.startsWith("sun/") || name.startsWith("jdk/internal/"))
                    .forEach(name -> uses.add(nameOf(type) + " uses " + name));
            type.methods().stream()
                    .filter(method -> method.flags().has(AccessFlag.NATIVE))
                    .forEach(method -> uses.add(nameOf(type) + " has the native method " + method.methodName()));
        }

        assertEquals(List.of(), uses);
    }

    @ParameterizedTest
    @EnumSource
    void bundlesNoNativeCode(Library library) throws IOException {
        try (Stream<Path> files = Files.walk(library.classes())) {
            assertEquals(
                    List.of(),
                    files.filter(file -> file.toString().matches(".*\\.(so(\\.\\d+)*|dll|dylib)"))
                            .toList());
        }
    }

    @ParameterizedTest
    @EnumSource
    void noPublicSignatureNamesAnInternalType(Library library) throws Exception {
        Set<String> exported = Stream.of(library, Library.CORE)
                .flatMap(each -> each.packages.stream())
                .collect(toSet());
        List<String> leaks = new ArrayList<>();
        for (ClassModel model : classesOf(library)) {
            Class<?> type = Class.forName(nameOf(model), false, getClass().getClassLoader());
            if (exported.contains(type.getPackageName()) && isReachable(type)) {
                signaturesOf(type)
                        .filter(signature -> FERRULE_TYPE
                                .matcher(signature)
                                .results()
                                .anyMatch(named -> !exported.contains(named.group(1))))
                        .forEach(leaks::add);
            }
        }

        assertEquals(List.of(), leaks);
    }

    private static Stream<String> signaturesOf(Class<?> type) {
        Stream<String> supertypes = Stream.concat(
                        Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .map(Type::getTypeName)
                .map(name -> type.getName() + " extends " + name);
        Stream<String> fields = Stream.of(type.getDeclaredFields())
                .filter(field -> isVisible(field.getModifiers()))
                .map(Field::toGenericString);
        Stream<String> executables = Stream.<Executable>concat(
                        Stream.of(type.getDeclaredMethods()), Stream.of(type.getDeclaredConstructors()))
                .filter(executable -> isVisible(executable.getModifiers()))
                .map(Executable::toGenericString);
        return Stream.concat(supertypes, Stream.concat(fields, executables));
    }

    private static boolean isReachable(Class<?> type) {
        return type == null || (isVisible(type.getModifiers()) && isReachable(type.getEnclosingClass()));
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static boolean isRestricted(Method method) {
        return Stream.of(method.getAnnotations())
                .anyMatch(annotation ->
                        annotation.annotationType().getSimpleName().equals("Restricted"));
    }

    private static List<String> restrictedCalls(Library library) throws IOException {
        return classesOf(library).stream()
                .flatMap(type -> constants(type, MemberRefEntry.class)
                        .map(member -> member.owner().asInternalName() + "." + member.name())
                        .filter(RESTRICTED_METHODS::contains)
                        .map(method -> nameOf(type) + " calls " + method))
                .toList();
    }

    private static <T extends PoolEntry> Stream<T> constants(ClassModel type, Class<T> kind) {
        return StreamSupport.stream(type.constantPool().spliterator(), false)
                .filter(kind::isInstance)
                .map(kind::cast);
    }

    private static String nameOf(ClassModel type) {
        return type.thisClass().asInternalName().replace('/', '.');
    }

    private static List<ClassModel> classesOf(Library library) throws IOException {
        List<ClassModel> classes = new ArrayList<>();
        try (Stream<Path> files = Files.walk(library.classes().resolve("dev"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                classes.add(ClassFile.of().parse(file));
            }
        }
        return classes;
    }
}

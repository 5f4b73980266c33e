package dev.ferrule.safety;

import dev.ferrule.system.Pointer;
import dev.ferrule.system.Struct;
import dev.ferrule.system.StructBuffer;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A generated struct or struct buffer, reached by reflection. */
record StructClass(Class<?> type) {
    /** Every struct in the jar, or class folder, that has the given class. */
    static List<StructClass> allBeside(Class<?> member) throws IOException, URISyntaxException {
        Path location = Path.of(
                member.getProtectionDomain().getCodeSource().getLocation().toURI());
        if (Files.isDirectory(location)) {
            return allUnder(location);
        }
        try (FileSystem jar = FileSystems.newFileSystem(location)) {
            return allUnder(jar.getPath("/"));
        }
    }

    private static List<StructClass> allUnder(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root.resolve("dev"))) {
            return files.map(file -> root.relativize(file).toString())
                    .filter(name -> name.endsWith(".class") && !name.contains("$"))
                    .sorted()
                    .map(name -> name.replace(".class", "")
                            .replace(root.getFileSystem().getSeparator(), "."))
                    .map(name -> Class.forName(StructClass.class.getModule(), name))
                    .filter(Struct.class::isAssignableFrom)
                    .map(StructClass::new)
                    .toList();
        }
    }

    static Object call(Method method, Object receiver, Object... arguments) throws Throwable {
        try {
            return method.invoke(receiver, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    StructClass buffer() throws ClassNotFoundException {
        return new StructClass(Class.forName(type.getName() + "$Buffer"));
    }

    int size() throws ReflectiveOperationException {
        return (StructBuffer.class.isAssignableFrom(type) ? type.getDeclaringClass() : type)
                .getField("SIZEOF")
                .getInt(null);
    }

    /** The offset constant that goes with a member's accessors. Bit fields have none. */
    Optional<Integer> offsetOf(Method accessor) throws IllegalAccessException {
        try {
            return Optional.of(
                    type.getField(accessor.getName().toUpperCase(Locale.ROOT).replace("$", ""))
                            .getInt(null));
        } catch (NoSuchFieldException e) {
            return Optional.empty();
        }
    }

    Object over(ByteBuffer container) throws ReflectiveOperationException {
        return type.getConstructor(ByteBuffer.class).newInstance(container);
    }

    /** The generated instance methods, without those of the core. */
    List<Method> accessors() {
        return Stream.of(type.getMethods())
                .filter(method -> !Modifier.isStatic(method.getModifiers()) && !method.isBridge())
                .filter(method -> Pointer.Default.class.isAssignableFrom(method.getDeclaringClass()))
                .filter(method -> !method.getDeclaringClass().getPackageName().equals(Struct.class.getPackageName()))
                .filter(method -> !method.getName().equals("sizeof"))
                .toList();
    }

    List<Method> getters() {
        return accessors().stream()
                .filter(method ->
                        method.getParameterCount() == 0 && !method.getName().endsWith("$Default"))
                .toList();
    }

    Optional<Method> setterFor(Method getter) {
        try {
            return Optional.of(type.getMethod(getter.getName(), getter.getReturnType()))
                    .filter(setter -> setter.getReturnType().isAssignableFrom(type));
        } catch (NoSuchMethodException e) {
            return Optional.empty();
        }
    }
}

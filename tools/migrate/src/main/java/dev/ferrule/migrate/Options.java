package dev.ferrule.migrate;

import java.io.File;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;

/** The command line. */
record Options(boolean write, Charset encoding, List<Path> classPath, List<Path> paths) {
    static final String USAGE = """
            Usage: ./dev migrate [--write] [--class-path JARS] [--encoding NAME] DIR...

            Prints the changes that move the Java sources under each DIR from LWJGL to Ferrule.
              --write            make the changes
              --class-path JARS  the program's other libraries, so that calls to them are checked too
              --encoding NAME    the encoding of the sources (default UTF-8)
            """;

    static Options parse(List<String> args) {
        boolean write = false;
        Charset encoding = StandardCharsets.UTF_8;
        List<Path> classPath = new ArrayList<>();
        List<Path> paths = new ArrayList<>();
        for (Iterator<String> rest = args.iterator(); rest.hasNext(); ) {
            String arg = rest.next();
            switch (arg) {
                case "--write" -> write = true;
                case "--encoding" -> encoding = charset(value(arg, rest));
                case "--class-path" -> classPath.addAll(pathList(value(arg, rest)));
                default -> {
                    if (arg.startsWith("-")) {
                        throw new UsageException("unknown option " + arg + "\n" + USAGE);
                    }
                    paths.add(existing(arg));
                }
            }
        }
        if (paths.isEmpty()) {
            throw new UsageException("name a folder of Java sources\n" + USAGE);
        }
        return new Options(write, encoding, classPath, paths);
    }

    /** Splits a list such as a class path, and checks that each entry exists. */
    static List<Path> pathList(String list) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(list)
                .filter(entry -> !entry.isEmpty())
                .map(Options::existing)
                .toList();
    }

    private static Path existing(String name) {
        Path path = Path.of(name);
        if (!Files.exists(path)) {
            throw new UsageException(name + " does not exist");
        }
        return path;
    }

    private static String value(String option, Iterator<String> rest) {
        if (!rest.hasNext()) {
            throw new UsageException(option + " needs a value\n" + USAGE);
        }
        return rest.next();
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException _) {
            throw new UsageException("unknown encoding " + name + "; give a name such as windows-1252");
        }
    }
}

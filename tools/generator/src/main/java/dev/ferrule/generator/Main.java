package dev.ferrule.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ferrule.generator.emit.Generator;
import dev.ferrule.generator.layout.Abi;
import dev.ferrule.generator.layout.LayoutTable;
import dev.ferrule.generator.model.DescriptionException;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.text.DescriptionParser;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The generator's command line. */
public final class Main {
    private static final String USAGE = """
            usage: generator API OUT                          writes OUT/java
                   generator --layouts linux|windows API...   prints each struct's layout""";
    private static final String MEMBERS = ".members";

    private Main() {}

    public static void main(String[] args) {
        System.exit(run(List.of(args), System.out, System.err));
    }

    /** Returns the exit status. */
    static int run(List<String> args, PrintStream out, PrintStream err) {
        try {
            if (args.size() >= 3
                    && args.get(0).equals("--layouts")
                    && args.get(1).matches("linux|windows")) {
                printLayouts(Abi.valueOf(args.get(1).toUpperCase(Locale.ROOT)), args.subList(2, args.size()), out);
            } else if (args.size() == 2 && !args.get(0).startsWith("--")) {
                Path folder = Path.of(args.get(0));
                OutputFolder.update(Path.of(args.get(1)), Generator.generate(read(folder), handWritten(folder)));
            } else {
                err.println(USAGE);
                return 2;
            }
            return 0;
        } catch (DescriptionException fault) {
            err.println(fault.getMessage());
        } catch (IOException failure) {
            err.println("Cannot read or write a file: " + failure);
        }
        return 1;
    }

    private static void printLayouts(Abi abi, List<String> folders, PrintStream out) throws IOException {
        out.println(LayoutTable.HEADER);
        for (String folder : folders) {
            LayoutTable.rows(read(Path.of(folder)), abi).forEach(out::println);
        }
    }

    private static Api read(Path folder) throws IOException {
        return new Api(DescriptionParser.read(folder));
    }

    private static Map<String, String> handWritten(Path folder) throws IOException {
        Map<String, String> members = new HashMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*" + MEMBERS)) {
            for (Path file : files) {
                String text = new String(Files.readAllBytes(file), UTF_8).replace("\uFEFF", "");
                members.put(file.getFileName().toString().replace(MEMBERS, ""), text);
            }
        }
        return members;
    }
}

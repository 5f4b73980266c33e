import freemarker.template.Configuration;
import freemarker.template.TemplateException;
import freemarker.template.TemplateExceptionHandler;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Expands each {@code X.java.ftl} under a folder to {@code X.java} under another. Other templates are includes.
 *
 * <p>FreeMarker has no command line, and FMPP's either rewrites every file or misses a change to an include.
 */
final class ExpandTemplates {
    private static final String HEADER = "// Generated from the template ";

    private ExpandTemplates() {}

    public static void main(String[] args) throws IOException, TemplateException {
        if (args.length != 2) {
            System.err.println("Usage: ExpandTemplates TEMPLATE_FOLDER OUTPUT_FOLDER");
            System.exit(2);
        }
        Path templates = Path.of(args[0]);
        Path output = Files.createDirectories(Path.of(args[1]));
        Configuration freemarker = configure(templates);

        Set<Path> current = new HashSet<>();
        for (Path template : find(templates, ".java.ftl")) {
            String name = templates.relativize(template).toString().replace(File.separatorChar, '/');
            StringWriter java = new StringWriter().append(HEADER + name + ". Do not edit.\n");
            freemarker.getTemplate(name).process(Map.of(), java);
            Path file = output.resolve(name.substring(0, name.lastIndexOf('.')));
            writeIfChanged(file, java.toString());
            current.add(file);
        }
        for (Path file : find(output, ".java")) {
            if (!current.contains(file) && Files.readString(file).startsWith(HEADER)) {
                Files.delete(file); // its template is gone
            }
        }
    }

    private static Configuration configure(Path templates) throws IOException {
        Configuration freemarker = new Configuration(Configuration.VERSION_2_3_34);
        freemarker.setDirectoryForTemplateLoading(templates.toFile());
        freemarker.setTemplateExceptionHandler(TemplateExceptionHandler.RETHROW_HANDLER);
        freemarker.setLogTemplateExceptions(false);
        // The output must not depend on the machine.
        freemarker.setDefaultEncoding("UTF-8");
        freemarker.setLocale(Locale.ROOT);
        freemarker.setLocalizedLookup(false);
        freemarker.setNumberFormat("c");
        return freemarker;
    }

    private static List<Path> find(Path folder, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(ending)).toList();
        }
    }

    /** A newer file would recompile this module, and all that depend on it. */
    private static void writeIfChanged(Path file, String text) throws IOException {
        if (!Files.exists(file) || !Files.readString(file).equals(text)) {
            Files.createDirectories(file.getParent());
            Files.writeString(file, text);
        }
    }
}

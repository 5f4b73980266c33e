package dev.ferrule.generator.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Faults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a description's files into declarations, with the rules applied. */
public final class DescriptionParser {
    private static final String IMPORTED = ".api";
    private static final String HAND_WRITTEN = ".rules";

    private final Map<String, Line> declarations = new LinkedHashMap<>();
    private final List<Line> rules = new ArrayList<>();
    private final Faults faults = new Faults();

    private DescriptionParser() {}

    public static List<Decl> read(Path folder) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> paths = Files.list(folder)) {
            for (Path path : paths.toList()) {
                String name = path.getFileName().toString();
                if (name.endsWith(IMPORTED) || name.endsWith(HAND_WRITTEN)) {
                    files.put(name, new String(Files.readAllBytes(path), UTF_8));
                }
            }
        }
        return parse(files);
    }

    /** Parses texts, keyed by file name. */
    public static List<Decl> parse(Map<String, String> files) {
        DescriptionParser parser = new DescriptionParser();
        List<String> importedFirst = files.keySet().stream()
                .sorted((a, b) -> isHandWritten(a) == isHandWritten(b) ? a.compareTo(b) : isHandWritten(a) ? 1 : -1)
                .toList();
        for (String file : importedFirst) {
            parser.faults.each(LineReader.read(file, files.getOrDefault(file, "")), parser::add);
        }
        return parser.finish();
    }

    private static boolean isHandWritten(String file) {
        return file.endsWith(HAND_WRITTEN);
    }

    private static boolean isHandWritten(Line line) {
        return isHandWritten(line.attributes.origin().file());
    }

    private void add(Line line) {
        if (line.keyword().equals("on")) {
            rules.add(line);
            return;
        }
        String namespace = switch (line.keyword()) {
            case "package" -> line.attributes.origin().toString();
            case "function", "const" -> line.keyword();
            case "class", "capabilities" -> "class";
            default -> "type";
        };
        Line earlier = declarations.put(namespace + " " + line.name(), line);
        if (earlier != null && isHandWritten(earlier) == isHandWritten(line)) {
            throw line.error(line.name() + " is already declared at " + earlier.attributes.origin() + ".");
        }
        if (earlier != null && line.keyword().equals("capabilities")) {
            Set<String> replaced = line.children.stream().map(Line::name).collect(Collectors.toSet());
            line.children.addAll(
                    0,
                    earlier.children.stream()
                            .filter(flag -> !replaced.contains(flag.name()))
                            .toList());
        }
    }

    private List<Decl> finish() {
        faults.each(rules, rule -> Rules.apply(rule, declarations.values()));
        List<Decl> model = new ArrayList<>();
        faults.each(declarations.values(), line -> model.add(Declarations.from(line)));
        faults.throwIfAny();
        return List.copyOf(model);
    }
}

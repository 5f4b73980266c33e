package dev.ferrule.importer.opencl;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.text.DescriptionWriter;
import dev.ferrule.importer.ImportException;
import dev.ferrule.importer.xml.XmlElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns {@code cl.xml} into descriptions. The registry has no lengths or nullability: those are in the rules. */
public final class OpenClImporter {
    private OpenClImporter() {}

    /** Writes the {@code .api} files, or none if the registry cannot be imported. */
    public static void run(List<String> args) throws IOException {
        if (args.size() != 2) {
            throw new ImportException("Usage: opencl CL_XML API_DIR");
        }
        Path apiFolder = Path.of(args.get(1));
        XmlElement registry = XmlElement.read(Path.of(args.get(0)));
        registry.allowOnly(Set.of(), Set.of("comment", "types", "enums", "commands", "feature", "extensions"));
        List<Feature> features = Feature.readAll(registry);
        String source =
                "cl.xml, OpenCL " + registry.children("feature").getLast().required("number");

        List<Decl> types = Types.read(registry);
        Map<String, List<Decl>> files = new LinkedHashMap<>();
        files.put("classes.api", classes(features, source));
        files.put("types.api", types);
        files.put("constants.api", new Constants(registry, types).declare(features));
        files.put("functions.api", Functions.read(registry, features));

        Files.createDirectories(apiFolder);
        String comment = "Imported from " + source + ". An import overwrites this file; edit the .rules files instead.";
        for (Map.Entry<String, List<Decl>> file : files.entrySet()) {
            Files.writeString(apiFolder.resolve(file.getKey()), DescriptionWriter.write(comment, file.getValue()));
        }
    }

    private static List<Decl> classes(List<Feature> features, String source) {
        Map<String, Decl> classes = new LinkedHashMap<>();
        Map<String, List<String>> functionsByFlag = new LinkedHashMap<>();
        Attributes inheritance = Attributes.NONE;
        for (Feature feature : features) {
            functionsByFlag
                    .computeIfAbsent(feature.flag(), _ -> new ArrayList<>())
                    .addAll(feature.commands());
            if (feature.core()) {
                classes.put(feature.className(), new Decl.JavaClass(feature.className(), inheritance));
                inheritance = Attributes.NONE.with(Attr.EXTENDS, feature.className());
            } else if (!feature.commands().isEmpty() || !feature.enums().isEmpty()) {
                classes.put(feature.className(), new Decl.JavaClass(feature.className(), Attributes.NONE));
            }
        }
        List<Decl> declarations = new ArrayList<>();
        declarations.add(new Decl.JavaPackage("dev.ferrule.opencl", Attributes.NONE.with(Attr.SOURCE, source)));
        declarations.addAll(classes.values());
        List<Decl.Flag> flags = functionsByFlag.entrySet().stream()
                .map(flag -> new Decl.Flag(flag.getKey(), flag.getValue()))
                .toList();
        declarations.add(new Decl.Capabilities("CLCapabilities", flags, Attributes.NONE));
        return declarations;
    }
}

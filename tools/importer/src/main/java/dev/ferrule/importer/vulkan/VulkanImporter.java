package dev.ferrule.importer.vulkan;

import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.text.DescriptionWriter;
import dev.ferrule.importer.ImportException;
import dev.ferrule.importer.xml.XmlElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Turns vk.xml and video.xml into the {@code .api} files of the Vulkan binding. */
public final class VulkanImporter {
    private VulkanImporter() {}

    /** Writes nothing unless the whole registry imports. */
    public static void run(List<String> args) throws IOException {
        if (args.size() != 3) {
            throw new ImportException("Usage: vulkan VK_XML VIDEO_XML API_DIR");
        }
        Map<String, String> files = describe(Path.of(args.get(0)), Path.of(args.get(1)));
        Path folder = Files.createDirectories(Path.of(args.get(2)));
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        System.out.println("Wrote " + String.join(", ", files.keySet()) + " in " + folder);
    }

    /** The text of each file, by its name. */
    static Map<String, String> describe(Path vkXml, Path videoXml) {
        XmlElement vk = XmlElement.read(vkXml);
        Registry registry = new Registry(vk, XmlElement.read(videoXml));
        Selection selection = new Selection(registry);
        Constants constants = new Constants(registry, selection);
        Commands commands = new Commands(registry, selection);
        Types types = new Types(registry, selection, constants);
        String source = "Vulkan registry " + Macros.release(registry, vk);

        Map<String, List<Decl>> files = new TreeMap<>();
        files.put("classes.api", Classes.declarations(registry, source));
        files.put("capabilities.api", List.copyOf(commands.capabilities()));
        files.put("functions.api", List.copyOf(commands.functions()));
        files.put("constants.api", new ArrayList<>(constants.constants(false)));
        files.put("video.api", new ArrayList<>(constants.constants(true)));
        for (XmlElement type : selection.of(registry.types())) {
            types.declaration(type).ifPresent(declaration -> {
                String file = registry.isVideo(type) ? "video.api" : fileOf(declaration);
                files.computeIfAbsent(file, _ -> new ArrayList<>()).add(declaration);
            });
        }
        String comment =
                "Imported from the " + source + ". An import overwrites this file: put changes in a .rules file.";
        Map<String, String> texts = new TreeMap<>();
        files.forEach((name, declarations) -> texts.put(name, DescriptionWriter.write(comment, declarations)));
        return texts;
    }

    private static String fileOf(Decl declaration) {
        if (declaration instanceof Decl.Struct || declaration instanceof Decl.Alias) {
            return "structs.api";
        }
        if (declaration instanceof Decl.Enumeration) {
            return "enums.api";
        }
        return declaration instanceof Decl.Constant ? "constants.api" : "types.api";
    }
}

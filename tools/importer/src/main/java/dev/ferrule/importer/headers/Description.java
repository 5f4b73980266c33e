package dev.ferrule.importer.headers;

import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.text.DescriptionWriter;
import java.util.ArrayList;
import java.util.List;

/** What has been read from one header. */
final class Description {
    private final String header;
    private final List<Decl> declarations = new ArrayList<>();
    private final List<String> skips = new ArrayList<>();

    Description(String header) {
        this.header = header;
    }

    String header() {
        return header;
    }

    String fileName() {
        return header.replaceFirst("\\.[^.]*$", "") + ".api";
    }

    void add(Decl declaration) {
        declarations.add(declaration);
    }

    boolean isEmpty() {
        return declarations.isEmpty();
    }

    void skip(String name, String reason) {
        skips.add("Skipped " + name + ": " + reason + ".");
    }

    List<String> skips() {
        return skips;
    }

    String text(String source) {
        String comment = "Imported from " + header + " of " + source + ". Put changes in a .rules file.\n";
        return DescriptionWriter.write(comment + String.join("\n", skips), declarations);
    }
}

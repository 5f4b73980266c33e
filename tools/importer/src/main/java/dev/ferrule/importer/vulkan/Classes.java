package dev.ferrule.importer.vulkan;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.Decl;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Declares the package, and a class for each version, extension and codec. */
final class Classes {
    static final String VIDEO_PACKAGE = "dev.ferrule.vulkan.video";

    private static final String REFERENCE = "https://docs.vulkan.org/refpages/latest/refpages/source/";

    private Classes() {}

    static List<Decl> declarations(Registry registry, String source) {
        List<Decl> declarations = new ArrayList<>();
        declarations.add(new Decl.JavaPackage(
                "dev.ferrule.vulkan",
                Attributes.NONE
                        .with(Attr.ARRAYS)
                        .with(Attr.SOURCE, source)
                        .with(Attr.LINK, REFERENCE + "{name}.html")));
        Set<String> declared = new HashSet<>();
        Attributes nextVersion = Attributes.NONE;
        for (Feature feature : registry.features()) {
            if (declared.add(feature.className())) {
                Attributes attributes = switch (feature.kind()) {
                    case VERSION -> nextVersion;
                    case INSTANCE_EXTENSION, DEVICE_EXTENSION -> Attributes.NONE;
                    case CODEC -> Attributes.NONE.with(Attr.PACKAGE, VIDEO_PACKAGE);
                };
                declarations.add(new Decl.JavaClass(feature.className(), attributes));
                if (feature.kind() == Feature.Kind.VERSION) {
                    nextVersion = Attributes.NONE.with(Attr.EXTENDS, feature.className());
                }
            }
        }
        return declarations;
    }
}

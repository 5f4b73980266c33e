package dev.ferrule.importer.xml;

import dev.ferrule.importer.ImportException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * An element of a registry, which knows where it came from.
 *
 * @param text the text of the element and its descendants, less that of {@code <comment>} elements
 */
public record XmlElement(
        String tag, Map<String, String> attributes, List<XmlElement> children, String text, Path file, int line) {

    /** Reads a file's root element. */
    public static XmlElement read(Path file) {
        return XmlReader.read(file);
    }

    public Optional<String> attribute(String name) {
        return Optional.ofNullable(attributes.get(name));
    }

    public String required(String name) {
        return attribute(name).orElseThrow(() -> error("has no " + name + " attribute"));
    }

    /** The items of a comma-separated attribute; none if it is absent. */
    public List<String> list(String name) {
        return attribute(name).map(value -> List.of(value.split(",", -1))).orElse(List.of());
    }

    public List<XmlElement> children(String childTag) {
        return children.stream().filter(child -> child.tag.equals(childTag)).toList();
    }

    public Optional<XmlElement> child(String childTag) {
        return children(childTag).stream().findFirst();
    }

    public XmlElement requiredChild(String childTag) {
        return child(childTag).orElseThrow(() -> error("has no <" + childTag + ">"));
    }

    /** The name, wherever registries put it: in an attribute, in {@code <name>} or in {@code <proto>}. */
    public String name() {
        return findName().orElseThrow(() -> error("has no name"));
    }

    /** Refuses attributes and children that are not listed, since they may change what the element means. */
    public void allowOnly(Set<String> knownAttributes, Set<String> knownChildren) {
        for (String attribute : attributes.keySet()) {
            if (!knownAttributes.contains(attribute)) {
                throw unknown("the attribute " + attribute);
            }
        }
        for (XmlElement child : children) {
            if (!knownChildren.contains(child.tag)) {
                throw unknown("the child <" + child.tag + ">");
            }
        }
    }

    /** An error for a construct that the importer has no rule for. */
    public ImportException unknown(String construct) {
        return error("has " + construct + ", which the importer doesn't know. Add a rule for it to tools/importer");
    }

    /** An error that gives this element's file, line and name, followed by {@code predicate}. */
    public ImportException error(String predicate) {
        String name = findName().map(found -> " " + found).orElse("");
        return new ImportException("%s:%d: <%s>%s %s.".formatted(file, line, tag, name, predicate));
    }

    private Optional<String> findName() {
        return attribute("name")
                .or(() -> child("name").map(XmlElement::text))
                .or(() -> child("proto").flatMap(XmlElement::findName));
    }
}

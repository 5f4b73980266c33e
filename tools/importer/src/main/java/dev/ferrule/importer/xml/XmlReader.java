package dev.ferrule.importer.xml;

import dev.ferrule.importer.ImportException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Builds {@link XmlElement}s with SAX, because the DOM forgets line numbers. */
final class XmlReader extends DefaultHandler {
    private static final int MAX_DEPTH = 32;

    private record Open(Map<String, String> attributes, List<XmlElement> children, StringBuilder text, int line) {
        Open(int line) {
            this(new LinkedHashMap<>(), new ArrayList<>(), new StringBuilder(), line);
        }
    }

    private final Path file;
    private final Deque<Open> open = new ArrayDeque<>(List.of(new Open(0)));
    private @Nullable Locator locator;

    private XmlReader(Path file) {
        this.file = file;
    }

    static XmlElement read(Path file) {
        XmlReader reader = new XmlReader(file);
        try (InputStream in = Files.newInputStream(file)) {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty("jdk.xml.maxElementDepth", MAX_DEPTH);
            parser.parse(in, reader);
        } catch (NoSuchFileException failure) {
            throw new ImportException(file + " does not exist.", failure);
        } catch (SAXParseException failure) {
            throw new ImportException(file + ":" + failure.getLineNumber() + ": " + failure.getMessage(), failure);
        } catch (IOException | SAXException | ParserConfigurationException failure) {
            throw new ImportException("Cannot read " + file + ": " + failure.getMessage(), failure);
        }
        return reader.open.getFirst().children().getFirst();
    }

    @Override
    public void setDocumentLocator(Locator locator) {
        this.locator = locator;
    }

    @Override
    public void startElement(String uri, String localName, String tag, Attributes attributes) {
        Open element = new Open(locator == null ? 0 : locator.getLineNumber());
        for (int i = 0; i < attributes.getLength(); i++) {
            element.attributes().put(attributes.getQName(i), attributes.getValue(i));
        }
        open.push(element);
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        open.getFirst().text().append(characters, start, length);
    }

    @Override
    public void endElement(String uri, String localName, String tag) {
        Open element = open.pop();
        Open parent = open.getFirst();
        String text = element.text().toString();
        parent.children()
                .add(new XmlElement(tag, element.attributes(), element.children(), text, file, element.line()));
        if (!tag.equals("comment")) {
            parent.text().append(text);
        }
    }
}

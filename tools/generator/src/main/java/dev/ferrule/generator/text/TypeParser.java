package dev.ferrule.generator.text;

import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses a type's C spelling, such as {@code const char* const*} or {@code float[3][4]}. */
public final class TypeParser {
    private static final Pattern TOKEN = Pattern.compile("\\G\\s*+(?:(\\w++)|(\\*)|\\[ *+(\\w++) *+])");

    private TypeParser() {}

    public static CType parse(String spelling, Origin origin) {
        List<String> words = new ArrayList<>();
        List<String> lengths = new ArrayList<>();
        // Whether the base type is const, then each pointer.
        List<Boolean> constant = new ArrayList<>(List.of(false));
        String text = spelling.strip();
        Matcher token = TOKEN.matcher(text);
        int end = 0;
        while (token.find()) {
            if (token.group(3) != null) {
                lengths.add(token.group(3));
            } else if (!lengths.isEmpty()) {
                break;
            } else if (token.group(2) != null) {
                constant.add(false);
            } else if (token.group(1).equals("const")) {
                constant.set(constant.size() - 1, true);
            } else if (constant.size() == 1) {
                words.add(token.group(1));
            } else {
                break;
            }
            end = token.end();
        }
        if (end < text.length() || words.isEmpty()) {
            throw origin.error("\"" + text + "\" is not a type. Write one like \"const char*\" or \"float[4]\".");
        }
        if (constant.size() + lengths.size() > LineReader.MAX_DEPTH) {
            throw origin.error("a type may be nested at most " + LineReader.MAX_DEPTH + " deep.");
        }
        CType type = new CType.Named(String.join(" ", words), constant.getFirst());
        for (boolean constantPointer : constant.subList(1, constant.size())) {
            type = new CType.Pointer(type, constantPointer);
        }
        for (String length : lengths.reversed()) {
            type = new CType.Array(type, length);
        }
        return type;
    }
}

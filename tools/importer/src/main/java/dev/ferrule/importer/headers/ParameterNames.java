package dev.ferrule.importer.headers;

import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Field;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names the parameters that a header leaves unnamed: {@code LLVMBuilderRef} gives {@code builder}, else {@code arg0}. */
final class ParameterNames {
    private static final Pattern LAST_WORD = Pattern.compile("([A-Z][a-z]+?|(?<=_)[a-z]+?)(?:Ref|_t)?$");

    private ParameterNames() {}

    static List<Field> complete(List<Field> parameters) {
        Set<String> taken = new HashSet<>(parameters.stream().map(Field::name).toList());
        List<Field> named = new ArrayList<>();
        for (Field parameter : parameters) {
            String name = parameter.name();
            if (name.isEmpty()) {
                name = afterType(parameter.type());
                for (int suffix = named.size(); !taken.add(name); suffix++) {
                    name = "arg" + suffix;
                }
            }
            named.add(new Field(name, parameter.type(), parameter.attributes()));
        }
        return named;
    }

    private static String afterType(CType type) {
        Matcher word = LAST_WORD.matcher(type.spelling().replace("*", ""));
        return word.find() ? word.group(1).toLowerCase(Locale.ROOT) : "";
    }
}

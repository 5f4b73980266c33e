package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.resolve.Api;

/** The resource that gives each enum and flag value a name. */
final class EnumNames {
    private EnumNames() {}

    static String of(Api api) {
        StringBuilder out = new StringBuilder();
        for (Decl.Enumeration decl : api.all(Decl.Enumeration.class)) {
            out.append(decl.name()).append(decl.has(Attr.FLAGS) ? " flags" : " enum");
            for (Decl.Enumerator enumerator : decl.enumerators()) {
                boolean alias = api.constants().find(enumerator.value()).isPresent();
                if (!alias && !enumerator.attributes().has(Attr.SKIP)) {
                    out.append(' ').append(enumerator.name()).append('=').append(api.constants().integer(enumerator.value(), decl));
                }
            }
            out.append('\n');
        }
        return out.toString();
    }
}

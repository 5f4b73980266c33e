package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Field;
import dev.ferrule.generator.plan.Parameter;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.HandleKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The statements for the objects that change hands in a callback. */
record CallbackOwnership(Api api, Decl.Callback decl, List<Parameter> parameters) {
    /** Adds what the callback comes to own, and what it leaves to C in a pointer's target. */
    String around(String body) {
        List<String> before = new ArrayList<>();
        List<String> after = new ArrayList<>();
        for (Parameter parameter : parameters) {
            Field field = parameter.field();
            if (field.has(Attr.CREATES)) {
                Optional<HandleKind> direct = api.handleKind(field, field.type());
                HandleKind kind = direct.or(() -> api.elementKind(field, field.type()))
                        .orElseThrow(() -> field.error("@creates needs a @tracked type, or a pointer to one."));
                String value =
                        direct.isPresent() ? parameter.javaName() : "Ownership.first(" + parameter.javaName() + ")";
                before.add("Ownership.created(" + handle(kind, value) + ", null, "
                        + Template.quote(api.className(decl).simpleName()) + ");\n");
                if (direct.isEmpty()) {
                    after.add("Ownership.forget(" + handle(kind, value) + ");");
                }
            }
        }
        return String.join("", before)
                + (after.isEmpty()
                        ? body
                        : Template.block("try", body) + Template.block(" finally", String.join("\n", after)));
    }

    /** C takes an object that a callback returns, and its end goes unseen. */
    String returned(String value) {
        return api.handleKind(decl, decl.result())
                .map(kind -> "Ownership.forget(" + handle(kind, value) + ")")
                .orElse(value);
    }

    private static String handle(HandleKind kind, String value) {
        return OwnershipCode.table(kind, "Domain.PROCESS") + ", " + value;
    }
}

package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Element;
import dev.ferrule.generator.plan.FunctionPlan;
import dev.ferrule.generator.plan.Length;
import dev.ferrule.generator.plan.Parameter;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.HandleKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Turns a function's ownership rules into the statements around its call. */
final class OwnershipCode {
    private static final String RESULT = "result";

    private final Api api;
    private final FunctionPlan function;
    private final String name;

    /** The expression for each parameter as C gets it. */
    private final Function<Parameter, String> values;

    OwnershipCode(Api api, FunctionPlan function, Function<Parameter, String> values) {
        this.api = api;
        this.function = function;
        this.values = values;
        name = Template.quote(function.decl().name());
    }

    /** The first two arguments of the handle table's methods. */
    static String table(HandleKind kind, String usualDomain) {
        return Template.quote(kind.name()) + ", " + kind.domain().orElse(usualDomain);
    }

    /** The domain of the handles that the function takes. */
    String domain() {
        return function.parameters().stream()
                .limit(1)
                .filter(first -> first.shape() instanceof Shape.Handle)
                .findFirst()
                .flatMap(first -> api.setting(Attr.DOMAIN).map(domain -> domain.replace("{0}", first.javaName())))
                .orElse("Domain.PROCESS");
    }

    /** Refuses dead handles. These come before any statement that changes the table. */
    List<String> checks() {
        List<String> checks = new ArrayList<>();
        for (Parameter parameter : function.parameters()) {
            boolean givenUp = parameter.has(Attr.RELEASES) || parameter.has(Attr.ADOPTED);
            kind(parameter).ifPresent(kind -> {
                if (givenUp) {
                    checks.add("HandleTable.checkRelease(" + handle(kind, parameter) + ", " + label(parameter) + ");");
                } else if (!(parameter.shape() instanceof Shape.Handle)) { // that one is checked through its owner
                    checks.add("HandleTable.check(" + handle(kind, parameter) + ", " + label(parameter) + ");");
                }
            });
            elementKind(parameter)
                    .filter(_ -> !givenUp && !parameter.shape().isWritten())
                    .ifPresent(kind ->
                            checks.add("Reach.handles(" + array(kind, parameter) + ", " + label(parameter) + ");"));
        }
        return checks;
    }

    /** What must be dead before C frees it, since another thread may be given the same value at once. */
    List<String> before() {
        List<String> statements = new ArrayList<>();
        for (Parameter parameter : function.parameters()) {
            if (parameter.has(Attr.RECALLS)) {
                statements.add("Ownership.recall(" + resource(parameter) + ", " + name + ");");
            }
            if (parameter.has(Attr.EMPTIES)) {
                statements.add("Ownership.empty(" + resource(parameter) + ", " + name + ");");
            }
            if (parameter.has(Attr.RELEASES) && !releasesOnSuccess(parameter)) {
                statements.add("var " + parameter.javaName() + "$released = " + release(parameter) + ";");
            }
        }
        return statements;
    }

    List<String> after() {
        List<String> always = new ArrayList<>();
        List<String> onSuccess = new ArrayList<>();
        Decl.Function decl = function.decl();
        api.handleKind(decl, decl.result()).ifPresent(kind -> {
            String handle = table(kind, domain()) + ", result$";
            always.add(
                    decl.has(Attr.CREATES)
                            ? "Ownership.created(" + handle + ", " + parent(decl) + ", " + name + ");"
                            : "HandleTable.seen(" + handle + ");");
        });
        for (Parameter parameter : function.parameters()) {
            outputs(parameter, always, onSuccess);
        }
        for (Parameter parameter : function.parameters()) {
            if (parameter.has(Attr.RETAINS)) {
                onSuccess.add("HandleTable.retained(" + handle(requiredKind(parameter), parameter) + ");");
            }
            parameter
                    .field()
                    .get(Attr.ADOPTED)
                    .ifPresent(adopter -> onSuccess.add("Ownership.adopt(" + resource(parameter) + ", "
                            + resource(adopter, parameter.field()) + ", " + name + ");"));
            parameter
                    .field()
                    .get(Attr.SHARED)
                    .ifPresent(sharer -> onSuccess.add("Ownership.shareKept(" + resource(sharer, parameter.field())
                            + ", " + resource(parameter) + ");"));
            if (releasesOnSuccess(parameter)) {
                onSuccess.add("Ownership.finish(" + release(parameter) + ");");
            } else if (parameter.has(Attr.RELEASES)) {
                always.add("Ownership.finish(" + parameter.javaName() + "$released);");
            }
        }
        if (decl.has(Attr.CREATES) && api.handleKind(decl, decl.result()).isEmpty()) {
            throw decl.error("its result is no @tracked type, so it cannot be @creates.");
        }
        always.addAll(ifSuccess(onSuccess, List.of()));
        return always;
    }

    private void outputs(Parameter parameter, List<String> always, List<String> onSuccess) {
        Optional<HandleKind> kind =
                elementKind(parameter).filter(_ -> parameter.shape().isWritten() && !parameter.has(Attr.RELEASES));
        if (parameter.has(Attr.CREATES)) {
            String array = array(
                    kind.orElseThrow(() -> parameter.field().error("@creates needs a pointer to a @tracked type.")),
                    parameter);
            onSuccess.add("Ownership.createdEach(" + array + ", " + parent(parameter.field()) + ", " + name + ");");
        }
        // A call that fails may still hand some out.
        kind.ifPresent(each -> {
            if (!parameter.has(Attr.CREATES)) {
                always.add("Ownership.seenEach(" + array(each, parameter) + ");");
            } else if (success().isPresent()) {
                always.add(Template.block(
                        "if (!(" + success().get() + "))", "Ownership.seenEach(" + array(each, parameter) + ");"));
            }
        });
    }

    /** One list of statements or the other, by whether the call has succeeded. */
    List<String> ifSuccess(List<String> succeeded, List<String> failed) {
        if (succeeded.isEmpty() && failed.isEmpty()) {
            return List.of();
        }
        return success()
                .map(condition -> List.of(
                        succeeded.isEmpty()
                                ? Template.block("if (!(" + condition + "))", String.join("\n", failed))
                                : Template.block("if (" + condition + ")", String.join("\n", succeeded))
                                        + (failed.isEmpty() ? "" : Template.block(" else", String.join("\n", failed)))))
                .orElse(succeeded);
    }

    private Optional<String> success() {
        Decl.Function decl = function.decl();
        return decl.get(Attr.SUCCESS).or(() -> switch (function.result()) {
            case Shape.Scalar _ when api.handleKind(decl, decl.result()).isEmpty() -> api.setting(Attr.SUCCESS);
            case Shape.Nothing _, Shape.ByValue _ -> Optional.empty();
            default -> Optional.of("result$ != 0L");
        });
    }

    private static boolean releasesOnSuccess(Parameter parameter) {
        return parameter
                .field()
                .get(Attr.RELEASES)
                .filter(when -> !when.isEmpty())
                .isPresent();
    }

    private String release(Parameter parameter) {
        String rest = ", " + name + ", " + label(parameter) + ")";
        return elementKind(parameter)
                .map(kind -> "Ownership.releaseEach(" + array(kind, parameter) + rest)
                .orElseGet(() -> "HandleTable.release(" + handle(requiredKind(parameter), parameter) + rest);
    }

    private String parent(Element child) {
        return child.get(Attr.PARENT).map(parent -> resource(parent, child)).orElse("null");
    }

    /**
     * The expression for the live object that a rule names: {@code result}, a parameter, what C wrote through one, or
     * {@code Type:Java}.
     */
    String resource(String reference, Element user) {
        Decl.Function decl = function.decl();
        int colon = reference.indexOf(':');
        if (colon > 0) {
            HandleKind kind = api.handleKind(decl, CType.named(reference.substring(0, colon)))
                    .orElseThrow(() -> user.error(reference + " does not start with a @tracked type."));
            return find(kind, reference.substring(colon + 1));
        }
        if (reference.equals(RESULT)) {
            return find(
                    api.handleKind(decl, decl.result())
                            .orElseThrow(() -> user.error("the result is no @tracked type.")),
                    "result$");
        }
        return resource(function.parameter(reference)
                .orElseThrow(() -> user.error("there is no parameter " + reference + ".")));
    }

    private String resource(Parameter parameter) {
        return elementKind(parameter)
                .map(kind -> find(kind, "Ownership.first(" + values.apply(parameter) + ")"))
                .orElseGet(() -> find(requiredKind(parameter), values.apply(parameter)));
    }

    private String find(HandleKind kind, String value) {
        return "HandleTable.find(" + table(kind, domain()) + ", " + value + ")";
    }

    private String handle(HandleKind kind, Parameter parameter) {
        return table(kind, domain()) + ", " + values.apply(parameter);
    }

    private String array(HandleKind kind, Parameter parameter) {
        if (!(parameter.shape() instanceof Shape.Many many && many.length() instanceof Length.Sized length)) {
            throw parameter.field().error("an array of @tracked handles needs a @len, or else @untracked.");
        }
        String count = Sizes.formula(
                length.rule(), api, other -> function.parameter(other).map(this::amount));
        return handle(kind, parameter) + ", " + Sizes.itemsWithin(count, many.item(), length.inBytes());
    }

    /** A parameter in a length rule. A pointer stands for its first element. */
    private String amount(Parameter parameter) {
        String value = values.apply(parameter);
        return switch (parameter.shape()) {
            case Shape.One one -> one.struct().javaClass() + ".create(" + value + ")";
            case Shape.Many many ->
                "Raw.getUnsigned(" + value + ", " + many.item().size() + ")";
            default -> Sizes.widened(value, parameter.shape());
        };
    }

    private Optional<HandleKind> kind(Parameter parameter) {
        return parameter.shape() instanceof Shape.Many
                ? Optional.empty()
                : api.handleKind(parameter.field(), parameter.field().type());
    }

    private Optional<HandleKind> elementKind(Parameter parameter) {
        return parameter.shape() instanceof Shape.Many
                ? api.elementKind(parameter.field(), parameter.field().type())
                : Optional.empty();
    }

    private HandleKind requiredKind(Parameter parameter) {
        return kind(parameter).orElseThrow(() -> parameter.field().error("its type is not @tracked."));
    }

    private static String label(Parameter parameter) {
        return Template.quote(parameter.field().name());
    }
}

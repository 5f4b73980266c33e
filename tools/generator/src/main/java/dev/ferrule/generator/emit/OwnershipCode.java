package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Element;
import dev.ferrule.generator.model.Field;
import dev.ferrule.generator.plan.FunctionPlan;
import dev.ferrule.generator.plan.Item;
import dev.ferrule.generator.plan.Length;
import dev.ferrule.generator.plan.Parameter;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.HandleKind;
import dev.ferrule.generator.text.Glob;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Turns a function's ownership rules into the statements around its call. */
final class OwnershipCode {
    private static final String RESULT = "result";
    private static final String SUCCESS = "success";
    private static final String FAILURE = "failure";
    private static final String OWNED = "owned";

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
                if (givenUp && !isOnlyChange(parameter)) {
                    String check = releases(parameter, OWNED) ? "HandleTable" : "Ownership";
                    checks.add(check + ".checkRelease(" + handle(kind, parameter) + ", " + label(parameter) + ");");
                }
                // Only a destructor takes a spoiled object. A Java handle is checked through its owner.
                if (!(givenUp && isDestructor()) && !(parameter.shape() instanceof Shape.Handle)) {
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

    /** Whether all that precedes the call is this plain release, which can then check itself in the same look-up. */
    private boolean isOnlyChange(Parameter parameter) {
        return releasesFirst(parameter)
                && !releases(parameter, OWNED)
                && function.parameters().stream()
                        .noneMatch(other -> other.has(Attr.RECALLS)
                                || other.has(Attr.EMPTIES)
                                || (!other.equals(parameter) && releasesFirst(other)));
    }

    private boolean isDestructor() {
        return api.setting(Attr.DESTRUCTORS)
                .map(names -> Glob.of(names).matches(function.decl().name()))
                .orElse(true);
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
            if (releasesFirst(parameter)) {
                statements.add("var " + parameter.javaName() + "$released = " + release(parameter) + ";");
            }
        }
        return statements;
    }

    List<String> after() {
        List<String> statements = new ArrayList<>(result());
        List<String> succeeded = new ArrayList<>();
        List<String> failed = new ArrayList<>();
        for (Parameter parameter : function.parameters()) {
            outputs(parameter, statements, succeeded, failed);
        }
        List<String> last = new ArrayList<>();
        for (Parameter parameter : function.parameters()) {
            succeeded.addAll(transfers(parameter));
            if (releasesFirst(parameter)) {
                last.add("Ownership.finish(" + parameter.javaName() + "$released);");
            } else if (parameter.has(Attr.RELEASES)) {
                (releases(parameter, SUCCESS) ? succeeded : failed)
                        .add("Ownership.finish(" + release(parameter) + ");");
            }
        }
        statements.addAll(ifSuccess(succeeded, failed));
        statements.addAll(last);
        return statements;
    }

    private List<String> result() {
        Decl.Function decl = function.decl();
        Optional<String> handle = api.handleKind(decl, decl.result()).map(kind -> table(kind, domain()) + ", result$");
        if (!decl.has(Attr.CREATES) && !decl.has(Attr.BORROWED)) {
            return handle.map(each -> "HandleTable.seen(" + each + ");").stream()
                    .toList();
        }
        String made = handle.orElseThrow(
                () -> decl.error("its result is no @tracked type, so it cannot be @creates or @borrowed."));
        return decl.has(Attr.BORROWED)
                ? List.of(borrowed(made, decl))
                : created("Ownership.created(" + made, decl, RESULT);
    }

    private void outputs(Parameter parameter, List<String> always, List<String> succeeded, List<String> failed) {
        Field field = parameter.field();
        Optional<HandleKind> written =
                elementKind(parameter).filter(_ -> parameter.shape().isWritten() && !parameter.has(Attr.RELEASES));
        if (!parameter.has(Attr.CREATES) && !parameter.has(Attr.BORROWED)) {
            written.ifPresent(kind -> always.add("Ownership.seenEach(" + array(kind, parameter) + ");"));
            return;
        }
        HandleKind kind =
                written.orElseThrow(() -> field.error("@creates and @borrowed need a pointer to a @tracked type."));
        boolean onFailure = condition(field, Attr.CREATES, FAILURE).equals(FAILURE);
        (onFailure ? failed : succeeded)
                .addAll(
                        parameter.has(Attr.BORROWED)
                                ? List.of(borrowed(table(kind, domain()) + ", " + first(parameter), field))
                                : created("Ownership.createdEach(" + array(kind, parameter), field, field.name()));
        // Whatever its outcome, a call may still hand some out.
        (onFailure ? succeeded : failed).add("Ownership.seenEach(" + array(kind, parameter) + ");");
    }

    private List<String> created(String opening, Element made, String reference) {
        List<String> statements = new ArrayList<>();
        statements.add(opening + ", " + parent(made) + ", " + name + ");");
        made.get(Attr.DEPENDS)
                .ifPresent(needed -> statements.add(
                        "Ownership.depend(" + resource(reference, made) + ", " + resource(needed, made) + ");"));
        made.get(Attr.INHERITS)
                .ifPresent(sibling -> statements.add(
                        "Ownership.inherit(" + resource(reference, made) + ", " + resource(sibling, made) + ");"));
        return statements;
    }

    private String borrowed(String handle, Element part) {
        String owner = resource(part.get(Attr.BORROWED).orElseThrow(), part);
        return "Ownership.borrowed(" + handle + ", " + owner + ", " + name + ");";
    }

    /** What a call that has succeeded does with a parameter, short of releasing it. */
    private List<String> transfers(Parameter parameter) {
        Field field = parameter.field();
        List<String> statements = new ArrayList<>();
        if (parameter.has(Attr.RETAINS)) {
            statements.add("HandleTable.retained(" + handle(requiredKind(parameter), parameter) + ");");
        }
        field.get(Attr.ADOPTED)
                .ifPresent(adopter -> statements.add("Ownership.adopt(" + resource(parameter) + ", "
                        + resource(adopter, field) + ", " + name + ");"));
        field.get(Attr.SHARED).ifPresent(sharer -> {
            String original = releasesFirst(parameter) ? parameter.javaName() + "$released" : resource(parameter);
            statements.add("Ownership.shareKept(" + resource(sharer, field) + ", " + original + ");");
        });
        return statements;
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

    /** Whether the release does not wait for the call's outcome. */
    private static boolean releasesFirst(Parameter parameter) {
        return parameter.has(Attr.RELEASES) && !releases(parameter, SUCCESS) && !releases(parameter, FAILURE);
    }

    private static boolean releases(Parameter parameter, String when) {
        return condition(parameter.field(), Attr.RELEASES, SUCCESS, FAILURE, OWNED)
                .equals(when);
    }

    /** An attribute's value, which must be one of these if it has any. */
    private static String condition(Field field, Attr attr, String... known) {
        String value = field.get(attr).orElse("");
        if (!value.isEmpty() && !List.of(known).contains(value)) {
            throw field.error("@" + attr.key() + " takes no value, or one of " + String.join(", ", known) + ".");
        }
        return value;
    }

    private String release(Parameter parameter) {
        String rest = ", " + name + ", " + label(parameter) + ")";
        String method = releases(parameter, OWNED)
                ? "Ownership.releaseOwned("
                : isOnlyChange(parameter) ? "HandleTable.checkAndRelease(" : "HandleTable.release(";
        return elementKind(parameter)
                .map(kind -> "Ownership.releaseEach(" + array(kind, parameter) + rest)
                .orElseGet(() -> method + handle(requiredKind(parameter), parameter) + rest);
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
                .map(kind -> find(kind, first(parameter)))
                .orElseGet(() -> find(requiredKind(parameter), values.apply(parameter)));
    }

    private String first(Parameter array) {
        return "Ownership.first(" + values.apply(array) + ")";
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
        return isArray(parameter)
                ? Optional.empty()
                : api.handleKind(parameter.field(), parameter.field().type());
    }

    private Optional<HandleKind> elementKind(Parameter parameter) {
        return isArray(parameter)
                ? api.elementKind(parameter.field(), parameter.field().type())
                : Optional.empty();
    }

    /** A buffer that is freed as a whole is a handle itself, and no array of them. */
    private static boolean isArray(Parameter parameter) {
        return parameter.shape() instanceof Shape.Many many
                && !(parameter.has(Attr.RELEASES)
                        && parameter.has(Attr.TRACKED)
                        && (many.length() instanceof Length.Unknown || many.item() instanceof Item.Struct));
    }

    private HandleKind requiredKind(Parameter parameter) {
        return kind(parameter).orElseThrow(() -> parameter.field().error("its type is not @tracked."));
    }

    private static String label(Parameter parameter) {
        return Template.quote(parameter.field().name());
    }
}

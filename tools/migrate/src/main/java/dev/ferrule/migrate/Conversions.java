package dev.ferrule.migrate;

import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import java.util.List;
import javax.lang.model.element.ExecutableElement;

/** Writes the code that takes each value across its crossing. */
final class Conversions {
    private final Unit unit;
    private final Edits edits;
    private final Bridges bridges;
    private boolean imported;

    Conversions(Unit unit, Edits edits, Bridges bridges) {
        this.unit = unit;
        this.edits = edits;
        this.bridges = bridges;
    }

    void write(Crossing crossing) {
        switch (crossing) {
            case Crossing.ToLwjgl(var value, Twin twin) ->
                edits.wrapInCall(value, twins(TwinMethods.toLwjgl(twin)) + ".toLwjgl");
            case Crossing.ToFerrule(var value, Twin twin) ->
                edits.wrapInCall(value, twins(TwinMethods.toFerrule(twin)) + ".toFerrule");
            case Crossing.Adapted(var value, Adapter adapter) ->
                edits.wrapInCall(value, twins(TwinMethods.adapt(adapter)) + "." + adapter.method());
            case Crossing.KeptType(var type, String lwjglName) -> edits.replace(type, lwjglName);
            case Crossing.OnStack(var call, var allocator) -> allocateOnStack(call, allocator);
            case Crossing.KeptCall(var call, var method) ->
                edits.replace(call.getMethodSelect(), Catalog.MEMORY_UTIL + "." + method.getSimpleName());
            case Crossing.ByHand _ -> {}
        }
    }

    private void allocateOnStack(MethodInvocationTree call, ExecutableElement allocator) {
        String struct = call.getMethodSelect() instanceof MemberSelectTree method
                ? unit.text(method.getExpression())
                : Catalog.ownerName(allocator);
        String name = allocator.getSimpleName().toString();
        String constructor = struct + (call.getArguments().size() == 1 ? "::new" : ".Buffer::new");
        edits.replace(call.getMethodSelect(), twins(TwinMethods.onStack(name)) + "." + name);
        edits.insert(unit.start(call.getArguments().getFirst()), constructor + ", " + struct + ".SIZEOF, ");
    }

    /** Makes sure that the bridge has the method, and returns its name as this file can write it. */
    private String twins(TwinMethods.Method method) {
        String bridge = bridges.twins(unit, method);
        if (bridge.equals(unit.packageName() + "." + Bridges.TWINS)) {
            return Bridges.TWINS;
        }
        List<? extends ImportTree> imports = unit.tree().getImports();
        if (imports.isEmpty()) {
            return bridge;
        }
        if (!imported
                && imports.stream()
                        .noneMatch(
                                line -> line.getQualifiedIdentifier().toString().equals(bridge))) {
            ImportTree first = imports.stream()
                    .filter(line -> !line.isStatic())
                    .<ImportTree>map(line -> line)
                    .findFirst()
                    .orElse(imports.getFirst());
            edits.insertLineBefore(first, "import " + bridge + ";");
        }
        imported = true;
        return Bridges.TWINS;
    }
}

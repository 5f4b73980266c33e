package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Faults;
import dev.ferrule.generator.plan.StructPlanner;
import dev.ferrule.generator.resolve.Api;
import java.util.Map;

/** Generates all of one binding's files. */
public final class Generator {
    private Generator() {}

    /**
     * Returns each file's text, by its path under {@code java/} or {@code resources/}.
     *
     * @param handWritten members to paste in, by simple class name
     */
    public static Map<String, String> generate(Api api, Map<String, String> handWritten) {
        Faults faults = new Faults();
        Sources sources = new Sources(handWritten);
        StructPlanner planner = new StructPlanner(api);
        Validation validation = new Validation(planner);
        StructEmitter structs = new StructEmitter(api, planner, validation, sources);

        api.all(Decl.Handle.class).forEach(handle -> sources.declare(api.className(handle)));
        faults.each(api.all(Decl.Struct.class), structs::struct);
        faults.each(api.all(Decl.Alias.class), structs::alias);
        faults.each(api.all(Decl.Callback.class), new CallbackEmitter(api, sources)::callback);
        faults.each(api.all(Decl.Capabilities.class), new CapabilitiesEmitter(api, sources)::capabilities);
        new ClassEmitter(api, validation, sources, faults).all();
        faults.throwIfAny();
        return sources.files();
    }
}

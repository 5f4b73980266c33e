package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Faults;
import dev.ferrule.generator.plan.Reachability;
import dev.ferrule.generator.plan.StructPlanner;
import dev.ferrule.generator.resolve.Api;
import java.util.List;
import java.util.Map;

/** Generates all of one binding's files. */
public final class Generator {
    private static final List<Class<? extends Decl>> CLASS_KINDS = List.of(
            Decl.Handle.class,
            Decl.Struct.class,
            Decl.Alias.class,
            Decl.Callback.class,
            Decl.JavaClass.class,
            Decl.Capabilities.class);

    private Generator() {}

    /**
     * Returns each file's text, by its path, which starts with {@code java/}.
     *
     * @param handWritten members to paste in, by simple class name
     */
    public static Map<String, String> generate(Api api, Map<String, String> handWritten) {
        Faults faults = new Faults();
        Sources sources = new Sources(handWritten);
        StructPlanner planner = new StructPlanner(api);
        Reachability reachability = new Reachability(api, planner);
        StructChecks checks = new StructChecks(api, planner, reachability);
        StructEmitter structs = new StructEmitter(api, planner, reachability, checks, sources);

        for (Class<? extends Decl> kind : CLASS_KINDS) {
            faults.each(api.all(kind), decl -> sources.declare(api.className(decl), decl));
        }
        faults.each(
                api.all(Decl.Callback.class),
                decl -> sources.declare(api.className(decl).callbackInterface(), decl));
        faults.each(api.all(Decl.Struct.class), structs::struct);
        faults.each(api.all(Decl.Alias.class), structs::alias);
        faults.each(api.all(Decl.Callback.class), new CallbackEmitter(api, checks, sources)::callback);
        faults.each(api.all(Decl.Capabilities.class), new CapabilitiesEmitter(api, sources)::capabilities);
        new ClassEmitter(api, checks, sources, faults).all();
        faults.throwIfAny();
        new ChainEmitter(api, planner, reachability, checks).print(sources);
        checks.addClasses(sources);
        return sources.files();
    }
}

package dev.ferrule.generator.plan;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Faults;
import dev.ferrule.generator.resolve.Api;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A class, and the constants and functions that it holds. */
public record ClassPlan(Decl.JavaClass decl, List<Decl.Constant> constants, List<Decl.Function> functions) {
    public static List<ClassPlan> all(Api api, Faults faults) {
        Map<String, ClassPlan> byName = new LinkedHashMap<>();
        Map<String, List<String>> byFile = new HashMap<>();
        for (Decl.JavaClass decl : api.all(Decl.JavaClass.class)) {
            byName.put(decl.name(), new ClassPlan(decl, new ArrayList<>(), new ArrayList<>()));
            for (String file : decl.attributes().list(Attr.FILES)) {
                byFile.computeIfAbsent(file, _ -> new ArrayList<>()).add(decl.name());
            }
        }
        faults.each(
                api.constants().all(),
                constant -> holders(constant, api, byName, byFile).forEach(holder -> holder.constants.add(constant)));
        faults.each(
                api.all(Decl.Function.class),
                function -> holders(function, api, byName, byFile).forEach(holder -> holder.functions.add(function)));
        return List.copyOf(byName.values());
    }

    private static Collection<ClassPlan> holders(
            Decl member, Api api, Map<String, ClassPlan> byName, Map<String, List<String>> byFile) {
        List<String> names = member.has(Attr.IN)
                ? member.attributes().list(Attr.IN)
                : byFile.getOrDefault(member.attributes().origin().stem(), List.of());
        List<ClassPlan> holders = new ArrayList<>();
        for (String name : member.has(Attr.SKIP)
                ? List.<String>of()
                : names.stream().distinct().toList()) {
            ClassPlan holder = byName.get(name);
            if (holder != null) {
                holders.add(holder);
            } else if (!api.isSkippedClass(name)) {
                throw member.error("the class " + name + " is not declared.");
            }
        }
        return holders;
    }
}

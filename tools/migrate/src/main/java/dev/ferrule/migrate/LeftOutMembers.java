package dev.ferrule.migrate;

import java.util.List;
import java.util.Optional;

/** What to write in place of a member that javac has found missing. */
final class LeftOutMembers {
    private record Kind(String names, String instead) {}

    private static final List<Kind> KINDS = List.of(
            new Kind(
                    "[mc]allocStack",
                    "Call malloc or calloc with the stack as the last argument; a method reference becomes a lambda."),
            new Kind("address|position|limit|capacity", "Call the method of the same name."),
            new Kind("container|mark", "Keep that state in a field of your own class."),
            new Kind("memReport|MemoryAllocationReport", "Run with -Dferrule.debug=true, which reports leaks at exit."),
            new Kind("getAllocator|MemoryAllocator|memBackend", "Call nmemAlloc and nmemFree, which use libc."),
            new Kind("memGlobalRefToObject", "Keep the object in a map, and pass its key to C."),
            new Kind("getJavaVersion", "Write Runtime.version().feature()."),
            new Kind("mapLibraryNameBundled", "Write System.mapLibraryName; Ferrule bundles no natives."),
            new Kind("Functions", "Look the address up with getLibrary().getFunctionAddress(name)."),
            new Kind(
                    "Descriptor|getDescriptor|getCallInterface",
                    "Make a callback of your own signature with java.lang.foreign.Linker.upcallStub."),
            new Kind("n?bitfield\\d+|BITFIELD\\d+", "Use the accessors of the named bit fields."),
            new Kind(
                    "n?LLVM(Add\\w+Pass\\w*|PassManagerBuilder\\w+|GetGlobalPassRegistry|Initialize\\w+)",
                    "LLVM dropped its legacy passes. Call LLVMRunPasses with a pipeline such as \"default<O2>\"."),
            new Kind(
                    "n?LLVM(Build(Call|Invoke|Load|PtrDiff|\\w*GEP)|Const\\w*GEP|AddAlias)",
                    "LLVM dropped it. Call the function whose name ends in 2, which also takes the type."),
            new Kind("n?LLVMConst\\w+", "LLVM dropped it. Call the LLVMBuild function, which folds constants."),
            new Kind("n?LLVMDIBuilderInsert\\w+", "LLVM dropped it. Call the function with Record in its name."));

    private LeftOutMembers() {}

    static Optional<String> advice(String member) {
        return KINDS.stream()
                .filter(kind -> member.matches(kind.names()))
                .findFirst()
                .map(kind -> "Ferrule has no " + member + ". " + kind.instead());
    }
}

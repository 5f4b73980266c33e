package dev.ferrule.migrate;

import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import javax.lang.model.element.ExecutableElement;

/** A place where a value would pass between the two libraries once its file has moved. */
sealed interface Crossing {
    /** An argument for a method that keeps LWJGL's types. */
    record ToLwjgl(Tree value, Twin twin) implements Crossing {}

    /** The result of such a method. */
    record ToFerrule(Tree value, Twin twin) implements Crossing {}

    /** One of LWJGL's objects, held as a general type that moves. */
    record Adapted(Tree value, Adapter adapter) implements Crossing {}

    /** The declared type of a variable that is given LWJGL's objects, where no adapter can help. */
    record KeptType(Tree type, String lwjglName) implements Crossing {}

    /** A struct that stays with LWJGL, allocated on a stack that moves. */
    record OnStack(MethodInvocationTree call, ExecutableElement allocator) implements Crossing {}

    /** A {@code MemoryUtil} call that must stay with LWJGL, because its argument belongs there. */
    record KeptCall(MethodInvocationTree call, ExecutableElement method) implements Crossing {}

    /** Any other. It will not compile, and the review lists it. */
    record ByHand() implements Crossing {}
}

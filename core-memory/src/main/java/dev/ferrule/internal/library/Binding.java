package dev.ferrule.internal.library;

import java.util.List;

/** A binding module, as {@link Diagnosis} sees it. */
public interface Binding {
    String name();

    List<NativeLibrary> libraries();
}

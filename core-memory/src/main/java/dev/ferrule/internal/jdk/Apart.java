package dev.ferrule.internal.jdk;

/**
 * The base of classes whose static methods are slow paths. Inlined, such a path would make each accessor that has often
 * taken it too big for C2 to inline in turn, and that accessor's views would then be allocated in every caller. For the
 * same reason a slow path is given a view's fields, never the view.
 *
 * <p>Nothing here is ever thrown. C2 does not inline the methods of a {@link Throwable}, except straight into the method
 * that it is compiling. So each is called through a one-line method.
 */
@SuppressWarnings("serial")
public abstract class Apart extends Throwable {
    protected Apart() {}
}

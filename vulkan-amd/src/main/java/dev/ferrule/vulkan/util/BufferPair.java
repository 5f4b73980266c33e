package dev.ferrule.vulkan.util;

/**
 * The two arrays of an enumeration that fills both at once. Elements of the same index belong together.
 *
 * @param <A> the first array's type
 * @param <B> the second array's type
 * @param first the array that comes first among the function's parameters
 * @param second the other array
 */
public record BufferPair<A, B>(A first, B second) {}

package dev.ferrule.llvm.util;

/**
 * A word, literal, punctuation mark or comment as the file has it, before macros are expanded.
 *
 * @param kind one of the {@code CXToken_…} constants
 * @param spelling the text, with {@code \n} for each line end
 * @param extent where it stands
 */
public record Token(int kind, String spelling, Extent extent) {}

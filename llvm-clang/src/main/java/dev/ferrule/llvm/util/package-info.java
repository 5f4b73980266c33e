/**
 * Helpers for the chores that every user of libclang and LLVM repeats.
 *
 * <p>Start with {@link dev.ferrule.llvm.util.TranslationUnit} to read C and C++, and with {@link
 * dev.ferrule.llvm.util.Jit} to run LLVM IR. Both mix with the functions of {@code dev.ferrule.llvm}.
 */
package dev.ferrule.llvm.util;

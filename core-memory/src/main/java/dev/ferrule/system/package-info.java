/** Native memory, structs, the stack, callbacks and libraries. */
@NullMarked
package dev.ferrule.system;

import org.jspecify.annotations.NullMarked;

/** All that leans on how the JDK or its JIT behaves. */
@NullMarked
package dev.ferrule.internal.jdk;

import org.jspecify.annotations.NullMarked;

/** Who owns each piece of native memory, whether it is alive, and what its pointer members lead to. */
@NullMarked
package dev.ferrule.internal.memory;

import org.jspecify.annotations.NullMarked;

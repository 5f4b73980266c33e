/** The soak run. The module's other checks are its tests. */
@NullMarked
package dev.ferrule.safety;

import org.jspecify.annotations.NullMarked;

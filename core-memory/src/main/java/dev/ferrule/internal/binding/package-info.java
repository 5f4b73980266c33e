/** What generated code calls. */
@NullMarked
package dev.ferrule.internal.binding;

import org.jspecify.annotations.NullMarked;

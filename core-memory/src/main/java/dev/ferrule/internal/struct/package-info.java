/** What is known of a struct type: its members, layout and text. */
@NullMarked
package dev.ferrule.internal.struct;

import org.jspecify.annotations.NullMarked;

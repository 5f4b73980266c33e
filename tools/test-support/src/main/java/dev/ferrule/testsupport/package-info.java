/** Lets the tests run on a machine that has only some of the native libraries. */
@NullMarked
package dev.ferrule.testsupport;

import org.jspecify.annotations.NullMarked;

/** What generated and hand-written binding code calls. No part of it is public API. */
@NullMarked
package dev.ferrule.internal;

import org.jspecify.annotations.NullMarked;

<#include "/types.ftl">
package dev.ferrule.internal.jdk;

import org.jspecify.annotations.Nullable;

/**
 * Makes sure of 48 KiB of the thread's stack, beyond what the JVM keeps for native code. Java cannot read the stack
 * pointer, but it can enter a method with that many locals. Compiled, the method does not fill them: it only touches each
 * page that its interpreted frame would need.
 */
public final class Headroom extends Apart {
    private static final Apart PROBE = new Headroom();

    private Headroom() {}

    /** @throws StackOverflowError if there is less room */
    public static void ensure() {
        PROBE.call(PROBE, PROBE, 0, 0, 0, 0);
    }

    @Override
    protected @Nullable Object perform(Object unused, Object spare, long a, long b, long c, int never) {
<#list 0..<384 as row>
        long <#list 0..<16 as column>w${(row * 16 + column)?c}<#sep>, </#list>;
</#list>
        if (never != 0) {
            throw new AssertionError("this gives the compiled method a way back to the interpreter");
        }
        return null;
    }
}

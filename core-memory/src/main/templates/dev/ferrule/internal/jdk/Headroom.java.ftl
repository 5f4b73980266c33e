<#include "/types.ftl">
package dev.ferrule.internal.jdk;

/**
 * Makes sure of 48 KiB of the thread's stack, beyond what the JVM keeps for native code. Java cannot read the stack
 * pointer, but it can enter a method with that many locals. Compiled, the method does not fill them: it only touches each
 * page that its interpreted frame would need.
 */
public final class Headroom {
    /** Not final, or the JIT would drop its test. */
    private static boolean never;

    private Headroom() {}

    /** @throws StackOverflowError if there is less room */
    public static void ensure() {
        Wide.enter();
    }

    @SuppressWarnings("serial")
    private static final class Wide extends Apart {
        static void enter() {
<#list 0..<384 as row>
            long <#list 0..<16 as column>w${(row * 16 + column)?c}<#sep>, </#list>;
</#list>
            if (never) {
                throw new AssertionError("this gives the compiled method a way back to the interpreter");
            }
        }
    }
}

package dev.ferrule.vulkan.util;

/** A Vulkan function failed. The message has the {@code VkResult}'s name. */
public final class VulkanException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The {@code VkResult}. */
    private final int result;

    /**
     * Reports a result.
     *
     * @param result the {@code VkResult}
     * @param action what failed, such as a function's name
     */
    public VulkanException(int result, String action) {
        this(result, action, "");
    }

    /** Adds sentences about the cause and the remedy, if there are any. */
    VulkanException(int result, String action, String advice) {
        super(action + " failed with " + VulkanNames.result(result) + (advice.isEmpty() ? "" : ". " + advice));
        this.result = result;
    }

    /**
     * Throws if a result is an error. Success codes, such as {@code VK_INCOMPLETE} and {@code VK_TIMEOUT}, pass.
     *
     * @param result the {@code VkResult}
     * @return {@code result}
     * @throws VulkanException if the result is an error
     */
    public static int check(int result) {
        return check(result, "A Vulkan call");
    }

    /**
     * Like {@link #check(int)}, and says in the message what failed.
     *
     * @param result the {@code VkResult}
     * @param action what was tried, such as a function's name
     * @return {@code result}
     * @throws VulkanException if the result is an error
     */
    public static int check(int result, String action) {
        if (result < 0) {
            throw new VulkanException(result, action);
        }
        return result;
    }

    /** {@return the {@code VkResult}} */
    public int result() {
        return result;
    }
}

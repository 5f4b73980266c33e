package dev.ferrule.util.shaderc;

import static dev.ferrule.system.MemoryUtil.memByteBuffer;
import static dev.ferrule.system.MemoryUtil.memPutAddress;
import static dev.ferrule.system.MemoryUtil.nmemCallocChecked;
import static java.nio.charset.StandardCharsets.UTF_8;

/** What shaderc is given when an include resolver has thrown, since it would crash on NULL. */
final class FailedInclude {
    private static final byte[] REASON = "The include resolver threw an exception.".getBytes(UTF_8);

    private FailedInclude() {}

    /** The result goes to the user's release callback, which usually frees it and both strings, so each is its own block. */
    static long allocate() {
        long reason = nmemCallocChecked(1, REASON.length + 1L);
        memByteBuffer(reason, REASON.length).put(REASON);
        long result = nmemCallocChecked(1, ShadercIncludeResult.SIZEOF);
        memPutAddress(result + ShadercIncludeResult.SOURCE_NAME, nmemCallocChecked(1, 1));
        memPutAddress(result + ShadercIncludeResult.CONTENT, reason);
        memPutAddress(result + ShadercIncludeResult.CONTENT_LENGTH, REASON.length);
        return result;
    }
}

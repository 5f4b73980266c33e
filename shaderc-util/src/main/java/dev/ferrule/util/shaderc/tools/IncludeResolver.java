package dev.ferrule.util.shaderc.tools;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Supplies the text of an {@code #include} from somewhere other than a folder, such as a jar. */
@FunctionalInterface
public interface IncludeResolver {
    /**
     * Finds one included file. It runs on the compiler's own thread while the caller of {@code compile} waits, and an
     * unchecked exception reaches that caller.
     *
     * @param name what stands between the quotes or angle brackets, which is also the file's name in messages
     * @param includer the name of the file that holds the {@code #include}
     * @return the file's text, or null if there is no such file
     * @throws IOException if it cannot be read, which becomes a compile error at the {@code #include}
     */
    @Nullable
    String resolve(String name, String includer) throws IOException;
}

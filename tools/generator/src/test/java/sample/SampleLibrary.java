package sample;

import dev.ferrule.internal.library.NativeLibrary;
import dev.ferrule.system.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The library behind the sample binding, compiled at its first use. */
final class SampleLibrary extends NativeLibrary {
    static final SampleLibrary INSTANCE = new SampleLibrary();
    private static final String SOURCES = "src/test/resources/sample/";
    private static final String FILE =
            Path.of("target", System.mapLibraryName("sample")).toAbsolutePath().toString();

    private SampleLibrary() {
        super("sample", "the sample library");
    }

    @Override
    protected String remedy(Platform platform) {
        return "Install a C compiler.";
    }

    @Override
    protected void prepare() {
        try {
            new ProcessBuilder("cc", "-shared", "-fPIC", "-O2", "-o", FILE, SOURCES + "sample.c", SOURCES + "shop.c")
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start()
                    .waitFor();
        } catch (IOException | InterruptedException failure) {
            throw new IllegalStateException("Cannot compile the sample library.", failure);
        }
    }

    @Override
    protected List<String> fileNames(Platform platform) {
        return List.of(FILE);
    }
}

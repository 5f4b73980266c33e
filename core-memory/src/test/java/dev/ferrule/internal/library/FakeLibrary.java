package dev.ferrule.internal.library;

import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.ferrule.system.Platform;
import dev.ferrule.system.SharedLibrary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A library whose files are mocks. A mock's {@code version} symbol stands for its version, which must be 2 or more. */
final class FakeLibrary extends NativeLibrary {
    final Map<String, SharedLibrary> files = new HashMap<>();
    final List<String> folders = new ArrayList<>();
    final List<String> names = new ArrayList<>(List.of("libfake.so.2", "libfake.so"));
    final List<String> tried = new ArrayList<>();

    FakeLibrary() {
        super("fake", "Fake");
    }

    @Override
    protected String remedy(Platform platform) {
        return "Install Fake.";
    }

    @Override
    protected List<String> installFolders(Platform platform) {
        return folders;
    }

    SharedLibrary install(String file, long version) {
        SharedLibrary library = mock(SharedLibrary.class);
        when(library.getName()).thenReturn(file);
        when(library.getPath()).thenReturn("/lib/" + file);
        when(library.getFunctionAddress("version")).thenReturn(version);
        files.put(file, library);
        return library;
    }

    @Override
    protected List<String> fileNames(Platform platform) {
        return names;
    }

    @Override
    protected SharedLibrary load(String file) {
        tried.add(file);
        if (!files.containsKey(file)) {
            throw new UnsatisfiedLinkError(file + ": no such file");
        }
        return files.get(file);
    }

    @Override
    protected void accept(SharedLibrary library) {
        if (library.getFunctionAddress("version") < 2) {
            throw tooOld(library, version(library), "2");
        }
    }

    @Override
    protected String version(SharedLibrary library) {
        return String.valueOf(library.getFunctionAddress("version"));
    }
}

package dev.ferrule.integration;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.internal.library.CoreRelease;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MixedReleasesTest {
    private static final String OTHER = Library.VERSION.replaceAll("\\d", "9");

    @Test
    void theCoreKnowsItsRelease() {
        assertEquals(Library.VERSION, CoreRelease.NUMBER);
    }

    @ParameterizedTest
    @CsvSource({
        "VULKAN, dev.ferrule.vulkan.VK",
        "OPENCL, dev.ferrule.opencl.internal.OpenClLibrary",
        "SHADERC, dev.ferrule.util.shaderc.Shaderc",
        "LLVM, dev.ferrule.llvm.LLVMCore"
    })
    void aBindingBesideAnotherCoreSaysToImportTheBom(Library binding, String entry) throws IOException {
        String file = CoreRelease.class.getName().replace('.', '/') + ".class";
        byte[] renumbered = Files.readString(Library.CORE.classes().resolve(file), ISO_8859_1)
                .replace(Library.VERSION, OTHER)
                .getBytes(ISO_8859_1);

        String besideLater = failure(binding, entry, renumbered);
        String besideFirst = failure(binding, entry, null);

        assertTrue(besideFirst.startsWith(binding.artifact() + " " + Library.VERSION), besideFirst);
        assertTrue(besideFirst.contains("ferrule-bom"), besideFirst);
        assertEquals(besideFirst + " This core is " + OTHER + ".", besideLater);
    }

    /** Initialises a class beside a core that has these bytes for {@link CoreRelease}, or lacks it if they are null. */
    private static String failure(Library binding, String entry, byte[] release) throws IOException {
        URL[] folders = {
            binding.classes().toUri().toURL(), Library.CORE.classes().toUri().toURL()
        };
        try (URLClassLoader loader = new URLClassLoader(folders, null) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!name.equals(CoreRelease.class.getName())) {
                    return super.findClass(name);
                }
                if (release == null) {
                    throw new ClassNotFoundException(name);
                }
                return defineClass(name, release, 0, release.length);
            }
        }) {
            return assertThrows(LinkageError.class, () -> Class.forName(entry, true, loader))
                    .getMessage();
        }
    }
}

package dev.ferrule.opencl.internal;

import static dev.ferrule.system.MemoryUtil.NULL;

import dev.ferrule.internal.library.InstallFolders;
import dev.ferrule.internal.library.NativeLibrary;
import dev.ferrule.system.Platform;
import dev.ferrule.system.SharedLibrary;
import java.util.List;

/** The ICD loader, which finds the drivers. */
public final class OpenClLibrary extends NativeLibrary {
    static {
        CoreCheck.run();
    }

    public static final OpenClLibrary INSTANCE = new OpenClLibrary();

    /** A function that each version introduced, newest first. Asking the loader itself would start the drivers. */
    private static final List<List<String>> VERSION_MARKERS = List.of(
            List.of("3.1", "clGetKernelSuggestedLocalWorkSize"),
            List.of("3.0", "clCreateBufferWithProperties"),
            List.of("2.2", "clSetProgramSpecializationConstant"),
            List.of("2.1", "clCloneKernel"),
            List.of("2.0", "clSVMAlloc"),
            List.of("1.2", "clCreateImage"),
            List.of("1.1", "clCreateUserEvent"));

    private OpenClLibrary() {
        super("opencl", "the OpenCL loader");
    }

    @Override
    protected String remedy(Platform platform) {
        return switch (platform) {
            case WINDOWS -> "Install your GPU's driver from its maker, which includes the loader.";
            case MACOSX -> "This macOS has no OpenCL framework. Run: brew install opencl-icd-loader pocl.";
            default ->
                "Install a loader and your GPU's driver (Debian: ocl-icd-libopencl1, with pocl-opencl-icd for a CPU).";
        };
    }

    @Override
    protected List<String> installFolders(Platform platform) {
        return InstallFolders.homebrew(platform, "opt/opencl-icd-loader/lib");
    }

    @Override
    protected List<String> fileNames(Platform platform) {
        return switch (platform) {
            case WINDOWS -> List.of("OpenCL.dll");
            case MACOSX -> List.of("libOpenCL.dylib", "/System/Library/Frameworks/OpenCL.framework/OpenCL");
            default -> List.of("libOpenCL.so.1", "libOpenCL.so");
        };
    }

    @Override
    protected String version(SharedLibrary library) {
        return VERSION_MARKERS.stream()
                .filter(marker -> library.getFunctionAddress(marker.getLast()) != NULL)
                .map(List::getFirst)
                .findFirst()
                .orElse("1.0");
    }
}

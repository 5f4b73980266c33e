package dev.ferrule.opencl;

import static dev.ferrule.opencl.OnDevice.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.AdditionalAnswers.delegatesTo;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.mock;

import dev.ferrule.opencl.util.CLDevices;
import dev.ferrule.system.FunctionProviderLocal;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LoadingTest {
    private final long platform = Drivers.POCL;

    @AfterEach
    void returnToTheUsualLoader() {
        CL.destroy();
    }

    @Test
    void aMissingSymbolFailsOnlyItsOwnCall() {
        FunctionProviderLocal older = mock(FunctionProviderLocal.class, delegatesTo(CL.getFunctionProvider()));
        doReturn(0L).when(older).getFunctionAddress("clUnloadPlatformCompiler");
        CL.destroy();

        CL.create(older);

        assertSame(older, CL.getFunctionProvider());
        assertTrue(CLDevices.platforms().contains(platform));
        assertRefused(
                IllegalStateException.class,
                () -> CL12.clUnloadPlatformCompiler(platform),
                "clUnloadPlatformCompiler",
                "OpenCL12");
    }

    @Test
    void aSecondLoaderIsRefusedWhileOneIsInUse() {
        FunctionProviderLocal first = CL.getFunctionProvider();

        CL.create();
        assertRefused(IllegalStateException.class, () -> CL.create(first), "CL.destroy()");

        assertSame(first, CL.getFunctionProvider());
    }

    @Test
    void aFailedCreateLeavesTheUsualLoaderToBeFound() {
        List<Long> platforms = CLDevices.platforms();
        CL.destroy();

        assertRefused(UnsatisfiedLinkError.class, () -> CL.create("libNoSuchOpenCL.so"), "libNoSuchOpenCL.so");
        assertRefused(IllegalStateException.class, () -> CL.create("libm.so.6"), "libm.so.6", "clGetPlatformIDs");

        assertEquals(platforms, CLDevices.platforms());
    }
}

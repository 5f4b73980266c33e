package outside;

import static dev.ferrule.opencl.CL10.CL_DEVICE_TYPE_ALL;
import static dev.ferrule.opencl.CL10.clGetDeviceIDs;
import static dev.ferrule.opencl.CL10.clGetPlatformIDs;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import java.nio.IntBuffer;

class Main {
    public static void main(String[] arguments) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer platform = stack.callocPointer(1);
            clGetPlatformIDs(platform, stack.callocInt(1));

            IntBuffer count = stack.callocInt(1);
            clGetDeviceIDs(platform.get(0), CL_DEVICE_TYPE_ALL, null, count);
            System.out.println("has a device: " + (count.get(0) > 0));
        }
    }
}

package dev.ferrule.benchmarks.work;

import static dev.ferrule.llvm.LLVMCore.LLVMAddFunction;
import static dev.ferrule.llvm.LLVMCore.LLVMAppendBasicBlockInContext;
import static dev.ferrule.llvm.LLVMCore.LLVMBuildAdd;
import static dev.ferrule.llvm.LLVMCore.LLVMBuildMul;
import static dev.ferrule.llvm.LLVMCore.LLVMBuildRet;
import static dev.ferrule.llvm.LLVMCore.LLVMConstInt;
import static dev.ferrule.llvm.LLVMCore.LLVMContextCreate;
import static dev.ferrule.llvm.LLVMCore.LLVMCountBasicBlocks;
import static dev.ferrule.llvm.LLVMCore.LLVMCreateBuilderInContext;
import static dev.ferrule.llvm.LLVMCore.LLVMDisposeBuilder;
import static dev.ferrule.llvm.LLVMCore.LLVMDisposeModule;
import static dev.ferrule.llvm.LLVMCore.LLVMFunctionType;
import static dev.ferrule.llvm.LLVMCore.LLVMGetParam;
import static dev.ferrule.llvm.LLVMCore.LLVMInt64TypeInContext;
import static dev.ferrule.llvm.LLVMCore.LLVMModuleCreateWithNameInContext;
import static dev.ferrule.llvm.LLVMCore.LLVMPositionBuilderAtEnd;
import static dev.ferrule.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
import static dev.ferrule.vulkan.VK10.vkCreateBuffer;
import static dev.ferrule.vulkan.VK10.vkCreateFence;
import static dev.ferrule.vulkan.VK10.vkDestroyBuffer;
import static dev.ferrule.vulkan.VK10.vkDestroyFence;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkBufferCreateInfo;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkFenceCreateInfo;
import java.nio.LongBuffer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Calls whose handles Ferrule tracks. */
public final class NativeObjects {
    private NativeObjects() {}

    @State(Scope.Thread)
    public static class InVulkan extends Crowded {
        private final VkDevice device = FirstDevice.open(false);

        /** An operation creates and destroys a buffer and a fence. */
        @Benchmark
        public long createAndDestroy() {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                LongBuffer handle = stack.mallocLong(1);
                VkBufferCreateInfo info = VkBufferCreateInfo.calloc(stack)
                        .sType$Default()
                        .size(256)
                        .usage(VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT);
                int result = vkCreateBuffer(device, info, null, handle);
                vkDestroyBuffer(device, handle.get(0), null);
                result |= vkCreateFence(device, VkFenceCreateInfo.calloc(stack).sType$Default(), null, handle);
                vkDestroyFence(device, handle.get(0), null);
                return result;
            }
        }
    }

    @State(Scope.Thread)
    public static class InLlvm extends Crowded {
        private static final int INSTRUCTIONS = 200;

        private final long context = LLVMContextCreate();

        /** Builds and disposes of a module. An operation is one instruction. */
        @Benchmark
        @OperationsPerInvocation(INSTRUCTIONS)
        public long buildIr() {
            long module = LLVMModuleCreateWithNameInContext("sums", context);
            long builder = LLVMCreateBuilderInContext(context);
            long word = LLVMInt64TypeInContext(context);
            long function;
            try (MemoryStack stack = MemoryStack.stackPush()) {
                function = LLVMAddFunction(module, "sum", LLVMFunctionType(word, stack.pointers(word), false));
            }
            LLVMPositionBuilderAtEnd(builder, LLVMAppendBasicBlockInContext(context, function, "entry"));
            long value = LLVMGetParam(function, 0);
            for (int i = 0; i < INSTRUCTIONS; i += 2) {
                long scaled = LLVMBuildMul(builder, value, LLVMConstInt(word, i + 3L, false), "scaled");
                value = LLVMBuildAdd(builder, scaled, value, "");
            }
            LLVMBuildRet(builder, value);
            int blocks = LLVMCountBasicBlocks(function);
            LLVMDisposeBuilder(builder);
            LLVMDisposeModule(module);
            return blocks;
        }
    }
}

package dev.ferrule.examples.demo;

import static java.util.stream.Collectors.joining;

import dev.ferrule.llvm.util.LLVMException;
import dev.ferrule.opencl.util.CLException;
import dev.ferrule.util.shaderc.tools.ShaderException;
import dev.ferrule.util.shaderc.tools.SpirvException;
import dev.ferrule.vulkan.amd.ProfilerTimeoutException;
import dev.ferrule.vulkan.util.VulkanException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.List;

/** One part of the demo, which can fail without stopping the others. */
interface Step {
    void run() throws IOException;

    /**
     * Runs each step, and returns whether none failed. One whose library is absent is skipped. Only a bug in the demo
     * is left to show a stack trace.
     */
    static boolean runAll(List<Step> steps) {
        int succeeded = 0;
        for (Step step : steps) {
            try {
                step.run();
                succeeded++;
            } catch (UnsatisfiedLinkError absent) {
                Terminal.skipped(causeAndRemedy(String.valueOf(absent.getMessage())));
                succeeded++;
            } catch (NoSuchFileException missing) {
                Terminal.error(missing.getFile() + ": no such file.");
            } catch (AccessDeniedException denied) {
                Terminal.error(denied.getFile() + ": no permission to read it.");
            } catch (InvalidPathException unnameable) {
                Terminal.error(unnameable.getMessage() + ". For a non-ASCII name, set LC_ALL to a UTF-8 locale.");
            } catch (IOException
                    | DemoFailure
                    | ShaderException
                    | SpirvException
                    | LLVMException
                    | VulkanException
                    | ProfilerTimeoutException
                    | UnsupportedOperationException
                    | CLException failure) {
                Terminal.error(String.valueOf(failure.getMessage()));
            }
        }
        return succeeded == steps.size();
    }

    /** Leaves out the files that were tried, which a load failure lists between the two, indented. */
    private static String causeAndRemedy(String message) {
        return message.lines()
                .filter(line -> !line.startsWith(" "))
                .map(line -> line.replaceFirst(" Tried.*", ""))
                .collect(joining(" "));
    }
}

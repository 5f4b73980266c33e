package dev.ferrule.vulkan.amd;

import dev.ferrule.vulkan.VkCommandBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** What the user's work records one pass through. It holds the work to the rules for samples. */
final class PassRecorder implements GpaProfiler.Pass {
    /** Records the start of a sample, and returns what records its end. */
    interface Sampler {
        Runnable begin(int sample, String name);
    }

    private final VkCommandBuffer commands;
    private final int index;
    private final Sampler sampler;
    private final List<String> names = new ArrayList<>();
    private boolean sampling;
    private boolean over;

    private PassRecorder(VkCommandBuffer commands, int index, Sampler sampler) {
        this.commands = commands;
        this.index = index;
        this.sampler = sampler;
    }

    /** Lets the user record, and returns the names of the samples. */
    static List<String> record(Consumer<GpaProfiler.Pass> work, VkCommandBuffer commands, int index, Sampler sampler) {
        PassRecorder pass = new PassRecorder(commands, index, sampler);
        try {
            work.accept(pass);
            return pass.names;
        } finally {
            pass.over = true;
        }
    }

    static void checkSameSamples(int index, List<String> names, List<String> ofFirstPass) {
        if (!names.equals(ofFirstPass)) {
            throw new IllegalStateException("Pass " + index + " recorded the samples " + names
                    + ", but pass 0 recorded " + ofFirstPass + ". Record the same samples in every pass.");
        }
    }

    @Override
    public VkCommandBuffer commandBuffer() {
        checkOpen();
        return commands;
    }

    @Override
    public int index() {
        return index;
    }

    @Override
    public void sample(String name, Runnable recordCommands) {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(recordCommands, "commands");
        checkOpen();
        if (sampling) {
            throw new IllegalStateException("Cannot begin sample \"" + name + "\" inside \"" + names.getLast()
                    + "\": samples do not nest. Record one after the other.");
        }
        Runnable end = sampler.begin(names.size(), name);
        names.add(name);
        sampling = true;
        try {
            recordCommands.run();
        } finally {
            sampling = false;
            end.run();
        }
    }

    private void checkOpen() {
        if (over) {
            throw new IllegalStateException("This pass is over. Use a Pass only inside the callback that receives it.");
        }
    }
}

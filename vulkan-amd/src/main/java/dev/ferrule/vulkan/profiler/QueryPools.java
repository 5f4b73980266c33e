package dev.ferrule.vulkan.profiler;

import static dev.ferrule.vulkan.VK10.*;
import static dev.ferrule.vulkan.util.VulkanException.check;

import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkQueryPoolCreateInfo;
import dev.ferrule.vulkan.internal.profiling.HostReset;
import dev.ferrule.vulkan.util.Handles;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Queries of one type. They are lent in blocks, so that a recording thread seldom takes the lock. */
final class QueryPools implements AutoCloseable {
    /** Even, so that a scope's two timestamps share a block. */
    static final int BLOCK_SIZE = 128;

    private static final int POOL_SIZE = 1024;

    record Block(long pool, int first) {}

    private final VkDevice device;
    private final int type;
    private final int statisticFlags;

    /** A query's values, and then whether it is available. */
    private final int longsPerQuery;

    private final List<Long> pools = new ArrayList<>();
    private final Deque<Block> free = new ArrayDeque<>();

    QueryPools(VkDevice device, int type, int statisticFlags) {
        this.device = device;
        this.type = type;
        this.statisticFlags = statisticFlags;
        longsPerQuery = Math.max(1, Integer.bitCount(statisticFlags)) + 1;
    }

    Loan newLoan() {
        return new Loan();
    }

    /** The queries of one recording, numbered from 0. */
    final class Loan {
        private final List<Block> blocks = new ArrayList<>();

        Block addBlock() {
            Block block = take();
            blocks.add(block);
            return block;
        }

        Results read(int count) {
            long[] all = new long[count * longsPerQuery];
            for (int first = 0; first < count; first += BLOCK_SIZE) {
                Block block = blocks.get(first / BLOCK_SIZE);
                int queries = Math.min(BLOCK_SIZE, count - first);
                long[] part = new long[queries * longsPerQuery];
                int flags = VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WITH_AVAILABILITY_BIT;
                long stride = (long) longsPerQuery * Long.BYTES;
                check(
                        vkGetQueryPoolResults(device, block.pool, block.first, queries, part, stride, flags),
                        "vkGetQueryPoolResults");
                System.arraycopy(part, 0, all, first * longsPerQuery, part.length);
            }
            return new Results(all);
        }

        /** The GPU must be done with the queries. */
        void giveBack() {
            blocks.forEach(QueryPools.this::recycle);
            blocks.clear();
        }
    }

    final class Results {
        private final long[] values;

        private Results(long[] values) {
            this.values = values;
        }

        boolean isAvailable(int number) {
            return values[(number + 1) * longsPerQuery - 1] != 0;
        }

        long value(int number, int index) {
            return values[number * longsPerQuery + index];
        }
    }

    private synchronized Block take() {
        if (free.isEmpty()) {
            var info = VkQueryPoolCreateInfo.create()
                    .sType$Default()
                    .queryType(type)
                    .queryCount(POOL_SIZE)
                    .pipelineStatistics(statisticFlags);
            long pool = Handles.create(out -> vkCreateQueryPool(device, info, null, out));
            pools.add(pool);
            for (int first = 0; first < POOL_SIZE; first += BLOCK_SIZE) {
                recycle(new Block(pool, first));
            }
        }
        return free.removeFirst();
    }

    private synchronized void recycle(Block block) {
        HostReset.reset(device, block.pool, block.first, BLOCK_SIZE);
        free.addLast(block);
    }

    @Override
    public synchronized void close() {
        pools.forEach(pool -> vkDestroyQueryPool(device, pool, null));
        pools.clear();
        free.clear();
    }
}

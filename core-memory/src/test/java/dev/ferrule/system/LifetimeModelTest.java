package dev.ferrule.system;

import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memAllocPointer;
import static dev.ferrule.system.MemoryUtil.memByteBuffer;
import static dev.ferrule.system.MemoryUtil.memCopy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ferrule.PointerBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** After any run of pushes, pops, allocations, stores and frees, exactly the views and targets that should live do. */
class LifetimeModelTest {
    private static final int HEAP = -1;

    enum Operation {
        PUSH,
        POP,
        ALLOCATE_ON_STACK,
        ALLOCATE_ON_HEAP,
        FREE,
        POINT_TO_VIEW,
        POINT_TO_BYTES,
        COPY
    }

    record Step(Operation operation, int first, int second, int size) {}

    /** The model of an allocation. Element 0 is a pointer, and the last holds the block's number. */
    private static final class Block {
        final PointerBuffer view;
        final int depth;
        boolean alive = true;
        Block target;

        Block(PointerBuffer view, int depth) {
            this.view = view;
            this.depth = depth;
        }
    }

    private static final class Model {
        final MemoryStack stack = MemoryStack.create();
        final Deque<Integer> pointers = new ArrayDeque<>();
        final List<Block> blocks = new ArrayList<>();

        void apply(Step step) {
            switch (step.operation) {
                case PUSH -> pointers.push(stack.push().getPointer());
                case POP -> pop();
                case ALLOCATE_ON_STACK -> add(stack.mallocPointer(step.size), pointers.size());
                case ALLOCATE_ON_HEAP -> add(memAllocPointer(step.size), HEAP);
                case FREE, POINT_TO_VIEW, POINT_TO_BYTES, COPY -> {
                    if (!blocks.isEmpty()) {
                        use(
                                step.operation,
                                blocks.get(step.first % blocks.size()),
                                blocks.get(step.second % blocks.size()));
                    }
                }
            }
        }

        private void add(PointerBuffer view, int depth) {
            blocks.add(new Block(view.put(0, NULL).put(view.limit() - 1, blocks.size()), depth));
        }

        private void pop() {
            if (pointers.isEmpty()) {
                assertThrows(IllegalStateException.class, stack::pop);
                return;
            }
            blocks.forEach(block -> block.alive &= block.depth != pointers.size());
            assertEquals(pointers.pop(), stack.pop().getPointer());
        }

        private static void use(Operation operation, Block block, Block other) {
            Runnable action = switch (operation) {
                case FREE -> block.view::free;
                case POINT_TO_VIEW -> () -> block.view.put(0, other.view);
                case POINT_TO_BYTES -> () -> block.view.put(0, memByteBuffer(other.view));
                default -> () -> memCopy(other.view.slice(0, 1), block.view);
            };
            if (!block.alive || (operation == Operation.FREE ? block.depth != HEAP : !other.alive)) {
                assertThrows(IllegalStateException.class, action::run);
                return;
            }
            action.run();
            if (operation == Operation.FREE) {
                block.alive = false;
            } else {
                block.target = operation == Operation.COPY ? other.target : other;
            }
        }

        void verify() {
            assertEquals(pointers.size(), stack.getFrameIndex());
            for (Block block : blocks) {
                if (block.alive) {
                    assertEquals(blocks.indexOf(block), block.view.get(block.view.limit() - 1));
                    verifyTarget(block.view, block.target);
                } else {
                    assertThrows(IllegalStateException.class, block.view::address);
                }
            }
        }

        private void verifyTarget(PointerBuffer holder, Block target) {
            if (target == null) {
                assertEquals(NULL, holder.get(0));
            } else if (target.alive) {
                assertEquals(
                        target.view.address(), holder.getPointerBuffer(0, 1).address());
            } else {
                assertThrows(IllegalStateException.class, () -> holder.getPointerBuffer(0, 1));
            }
        }
    }

    @Provide
    Arbitrary<List<Step>> steps() {
        Arbitrary<Integer> choice = Arbitraries.integers().between(0, 100);
        // The larger sizes make the stack change chunks.
        return Combinators.combine(
                        Arbitraries.of(Operation.class), choice, choice, Arbitraries.of(2, 3, 50, 5000, 20_000))
                .as(Step::new)
                .list()
                .ofMinSize(20)
                .ofMaxSize(60);
    }

    @Property(seed = "6", tries = 200)
    void memoryLivesExactlyAsLongAsTheModelSays(@ForAll("steps") List<Step> steps) {
        Model model = new Model();
        for (Step step : steps) {
            model.apply(step);
            model.verify();
        }
        model.blocks.stream()
                .filter(block -> block.alive && block.depth == HEAP)
                .forEach(block -> block.view.free());
    }
}

package dev.ferrule;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.ferrule.system.CustomBuffer;
import dev.ferrule.testing.Sample;
import java.nio.LongBuffer;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Every kind of Ferrule buffer behaves as a {@link LongBuffer} does, in what it refuses too. */
class BufferModelTest {
    private static final int CAPACITY = 8;

    enum Operation {
        POSITION,
        LIMIT,
        MARK,
        RESET,
        CLEAR,
        FLIP,
        REWIND,
        COMPACT,
        SLICE,
        DUPLICATE,
        GET,
        GET_AT,
        PUT,
        PUT_AT,
        PUT_BUFFER
    }

    record Step(Operation operation, int index, long value) {}

    /** The element access that differs between the kinds. */
    private record Kind<B extends CustomBuffer<B>>(
            IntFunction<B> allocate,
            Function<B, Long> get,
            BiFunction<B, Integer, Long> getAt,
            BiConsumer<B, Long> put,
            BiConsumer<B, Step> putAt) {}

    @Provide
    Arbitrary<List<Step>> steps() {
        return Combinators.combine(
                        Arbitraries.of(Operation.class),
                        Arbitraries.integers().between(-1, CAPACITY + 1),
                        Arbitraries.integers().map(Integer::longValue))
                .as(Step::new)
                .list()
                .ofMaxSize(40);
    }

    @Property(seed = "1", tries = 150)
    void pointerBuffer(@ForAll("steps") List<Step> steps) {
        compare(
                steps,
                new Kind<>(
                        PointerBuffer::allocateDirect,
                        PointerBuffer::get,
                        (buffer, index) -> buffer.get(index),
                        (buffer, value) -> buffer.put(value),
                        (buffer, step) -> buffer.put(step.index, step.value)));
    }

    @Property(seed = "2", tries = 150)
    void cLongBuffer(@ForAll("steps") List<Step> steps) {
        compare(
                steps,
                new Kind<>(
                        CLongBuffer::allocateDirect,
                        CLongBuffer::get,
                        (buffer, index) -> buffer.get(index),
                        (buffer, value) -> buffer.put(value),
                        (buffer, step) -> buffer.put(step.index, step.value)));
    }

    @Property(seed = "3", tries = 150)
    void structBuffer(@ForAll("steps") List<Step> steps) {
        compare(
                steps,
                new Kind<>(
                        Sample::collected,
                        buffer -> buffer.get().value(),
                        (buffer, index) -> buffer.get(index).value(),
                        (buffer, value) -> buffer.put(sample(value)),
                        (buffer, step) -> buffer.put(step.index, sample(step.value))));
    }

    private static Sample sample(long value) {
        return Sample.collected(1).get(0).value(value);
    }

    private static <B extends CustomBuffer<B>> void compare(List<Step> steps, Kind<B> kind) {
        LongBuffer wholeModel = LongBuffer.allocate(CAPACITY);
        B whole = kind.allocate.apply(CAPACITY);
        LongBuffer model = wholeModel.duplicate();
        B buffer = whole.duplicate();
        for (Step step : steps) {
            Object expected = onModel(model, step);
            Object actual = onBuffer(kind, buffer, step);
            if (expected instanceof LongBuffer next) {
                model = next;
                @SuppressWarnings("unchecked")
                B result = (B) assertInstanceOf(whole.getClass(), actual, step::toString);
                buffer = result;
            } else {
                assertEquals(expected, actual, step::toString);
            }
            assertEquals(
                    List.of(model.position(), model.limit(), model.capacity(), model.remaining(), model.hasRemaining()),
                    List.of(
                            buffer.position(),
                            buffer.limit(),
                            buffer.capacity(),
                            buffer.remaining(),
                            buffer.hasRemaining()),
                    step::toString);
            for (int i = 0; i < CAPACITY; i++) {
                assertEquals(wholeModel.get(i), kind.getAt.apply(whole, i), step::toString);
            }
        }
    }

    /** The buffer to go on with, the value that was read, or the class of the refusal. */
    private static Object onModel(LongBuffer model, Step step) {
        try {
            return switch (step.operation) {
                case POSITION -> model.position(step.index);
                case LIMIT -> model.limit(step.index);
                case MARK -> model.mark();
                case RESET -> model.reset();
                case CLEAR -> model.clear();
                case FLIP -> model.flip();
                case REWIND -> model.rewind();
                case COMPACT -> model.compact();
                case SLICE -> model.slice();
                case DUPLICATE -> model.duplicate();
                case GET -> model.get();
                case GET_AT -> model.get(step.index);
                case PUT -> model.put(step.value);
                case PUT_AT -> model.put(step.index, step.value);
                case PUT_BUFFER -> model.put(model.duplicate().clear().limit(step.index));
            };
        } catch (RuntimeException refusal) {
            return refusal.getClass();
        }
    }

    private static <B extends CustomBuffer<B>> Object onBuffer(Kind<B> kind, B buffer, Step step) {
        try {
            return switch (step.operation) {
                case POSITION -> buffer.position(step.index);
                case LIMIT -> buffer.limit(step.index);
                case MARK -> buffer.mark();
                case RESET -> buffer.reset();
                case CLEAR -> buffer.clear();
                case FLIP -> buffer.flip();
                case REWIND -> buffer.rewind();
                case COMPACT -> buffer.compact();
                case SLICE -> buffer.slice();
                case DUPLICATE -> buffer.duplicate();
                case GET -> kind.get.apply(buffer);
                case GET_AT -> kind.getAt.apply(buffer, step.index);
                case PUT -> {
                    kind.put.accept(buffer, step.value);
                    yield buffer;
                }
                case PUT_AT -> {
                    kind.putAt.accept(buffer, step);
                    yield buffer;
                }
                case PUT_BUFFER -> buffer.put(buffer.duplicate().clear().limit(step.index));
            };
        } catch (RuntimeException refusal) {
            return refusal.getClass();
        }
    }
}

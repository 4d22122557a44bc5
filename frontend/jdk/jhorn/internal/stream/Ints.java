package jhorn.internal.stream;

import java.util.IntSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

public final class Ints extends Piped implements IntStream {
    public Ints(Pipeline pipeline) { super(pipeline); }

    public IntStream filter(IntPredicate test) { return then(with(test).filter(x -> test.test((Integer) x))); }
    public IntStream takeWhile(IntPredicate test) { return then(with(test).takeWhile(x -> test.test((Integer) x))); }
    public IntStream dropWhile(IntPredicate test) { return then(with(test).dropWhile(x -> test.test((Integer) x))); }
    public IntStream peek(IntConsumer action) { return then(with(action).peek(x -> action.accept((Integer) x))); }
    public IntStream map(IntUnaryOperator f) { return then(with(f).map(x -> f.applyAsInt((Integer) x))); }
    public IntStream limit(long count) { return then(pipeline.limit(count)); }
    public IntStream skip(long count) { return then(pipeline.skip(count)); }
    public IntStream sorted() { return then(pipeline.sorted(null)); }
    public IntStream distinct() { return then(pipeline.distinct().map(x -> x)); }
    public IntStream sequential() { return this; }
    public LongStream mapToLong(IntToLongFunction f) { return new Longs(with(f).map(x -> f.applyAsLong((Integer) x))); }
    public void forEach(IntConsumer action) { with(action).forEach(x -> action.accept((Integer) x)); }
    public void forEachOrdered(IntConsumer action) { forEach(action); }
    public boolean anyMatch(IntPredicate test) { return with(test).anyMatch(x -> test.test((Integer) x)); }
    public boolean allMatch(IntPredicate test) { return !with(test).anyMatch(x -> !test.test((Integer) x)); }
    public boolean noneMatch(IntPredicate test) { return !anyMatch(test); }
    public OptionalInt findFirst() { return optional(pipeline.first()); }
    public OptionalInt findAny() { return findFirst(); }
    public OptionalInt min() { return reduce((x, y) -> Math.min(x, y)); }
    public OptionalInt max() { return reduce((x, y) -> Math.max(x, y)); }
    public int sum() { return (int) summaryStatistics().getSum(); }

    public IntStream flatMap(IntFunction<? extends IntStream> f) {
        return then(with(f).flatMap(x -> f.apply((Integer) x)));
    }

    public Stream<Integer> boxed() {
        return new ObjectStream<Integer>(pipeline.map(Pipeline.SORTED | Pipeline.DISTINCT, x -> x));
    }

    public <U> Stream<U> mapToObj(IntFunction<? extends U> f) {
        return new ObjectStream<U>(with(f).map(x -> f.apply((Integer) x)));
    }

    public LongStream asLongStream() {
        return new Longs(pipeline.map(Pipeline.SORTED, x -> ((Integer) x).longValue()));
    }

    public DoubleStream mapToDouble(IntToDoubleFunction f) {
        return new Doubles(with(f).map(x -> f.applyAsDouble((Integer) x)));
    }

    public DoubleStream asDoubleStream() {
        return new Doubles(pipeline.map(Pipeline.SORTED, x -> ((Integer) x).doubleValue()));
    }

    public int reduce(int identity, IntBinaryOperator f) {
        return (Integer) with(f).reduce(identity, (x, y) -> f.applyAsInt((Integer) x, (Integer) y));
    }

    public OptionalInt reduce(IntBinaryOperator f) {
        return optional(with(f).reduce((x, y) -> f.applyAsInt((Integer) x, (Integer) y)));
    }

    public <R> R collect(Supplier<R> start, ObjIntConsumer<R> add, BiConsumer<R, R> combiner) {
        return boxed().collect(start, (result, x) -> add.accept(result, x), combiner);
    }

    public OptionalDouble average() {
        IntSummaryStatistics summary = summaryStatistics();
        return summary.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(summary.getAverage());
    }

    public IntSummaryStatistics summaryStatistics() {
        IntSummaryStatistics summary = new IntSummaryStatistics();
        forEach(summary);
        return summary;
    }

    public int[] toArray() {
        Object[] boxes = pipeline.toArray();
        int[] values = new int[boxes.length];
        for (int i = 0; i < values.length; i++) values[i] = (Integer) boxes[i];
        return values;
    }

    private IntStream then(Pipeline next) { return next == pipeline ? this : new Ints(next); }

    private static OptionalInt optional(Object x) {
        return x == null ? OptionalInt.empty() : OptionalInt.of((Integer) x);
    }
}

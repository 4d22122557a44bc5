package jhorn.internal.stream;

import java.util.LongSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

public final class Longs extends Piped implements LongStream {
    public Longs(Pipeline pipeline) { super(pipeline); }

    public LongStream filter(LongPredicate test) { return then(with(test).filter(x -> test.test((Long) x))); }
    public LongStream takeWhile(LongPredicate test) { return then(with(test).takeWhile(x -> test.test((Long) x))); }
    public LongStream dropWhile(LongPredicate test) { return then(with(test).dropWhile(x -> test.test((Long) x))); }
    public LongStream peek(LongConsumer action) { return then(with(action).peek(x -> action.accept((Long) x))); }
    public LongStream map(LongUnaryOperator f) { return then(with(f).map(x -> f.applyAsLong((Long) x))); }
    public LongStream limit(long count) { return then(pipeline.limit(count)); }
    public LongStream skip(long count) { return then(pipeline.skip(count)); }
    public LongStream sorted() { return then(pipeline.sorted(null)); }
    public LongStream distinct() { return then(pipeline.distinct().map(x -> x)); }
    public LongStream sequential() { return this; }
    public IntStream mapToInt(LongToIntFunction f) { return new Ints(with(f).map(x -> f.applyAsInt((Long) x))); }
    public void forEach(LongConsumer action) { with(action).forEach(x -> action.accept((Long) x)); }
    public void forEachOrdered(LongConsumer action) { forEach(action); }
    public boolean anyMatch(LongPredicate test) { return with(test).anyMatch(x -> test.test((Long) x)); }
    public boolean allMatch(LongPredicate test) { return !with(test).anyMatch(x -> !test.test((Long) x)); }
    public boolean noneMatch(LongPredicate test) { return !anyMatch(test); }
    public OptionalLong findFirst() { return optional(pipeline.first()); }
    public OptionalLong findAny() { return findFirst(); }
    public OptionalLong min() { return reduce((x, y) -> Math.min(x, y)); }
    public OptionalLong max() { return reduce((x, y) -> Math.max(x, y)); }
    public long sum() { return summaryStatistics().getSum(); }

    public LongStream flatMap(LongFunction<? extends LongStream> f) {
        return then(with(f).flatMap(x -> f.apply((Long) x)));
    }

    public Stream<Long> boxed() {
        return new ObjectStream<Long>(pipeline.map(Pipeline.SORTED | Pipeline.DISTINCT, x -> x));
    }

    public <U> Stream<U> mapToObj(LongFunction<? extends U> f) {
        return new ObjectStream<U>(with(f).map(x -> f.apply((Long) x)));
    }

    public DoubleStream mapToDouble(LongToDoubleFunction f) {
        return new Doubles(with(f).map(x -> f.applyAsDouble((Long) x)));
    }

    public DoubleStream asDoubleStream() {
        return new Doubles(pipeline.map(Pipeline.SORTED, x -> ((Long) x).doubleValue()));
    }

    public long reduce(long identity, LongBinaryOperator f) {
        return (Long) with(f).reduce(identity, (x, y) -> f.applyAsLong((Long) x, (Long) y));
    }

    public OptionalLong reduce(LongBinaryOperator f) {
        return optional(with(f).reduce((x, y) -> f.applyAsLong((Long) x, (Long) y)));
    }

    public <R> R collect(Supplier<R> start, ObjLongConsumer<R> add, BiConsumer<R, R> combiner) {
        return boxed().collect(start, (result, x) -> add.accept(result, x), combiner);
    }

    public OptionalDouble average() {
        LongSummaryStatistics summary = summaryStatistics();
        return summary.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(summary.getAverage());
    }

    public LongSummaryStatistics summaryStatistics() {
        LongSummaryStatistics summary = new LongSummaryStatistics();
        forEach(summary);
        return summary;
    }

    public long[] toArray() {
        Object[] boxes = pipeline.toArray();
        long[] values = new long[boxes.length];
        for (int i = 0; i < values.length; i++) values[i] = (Long) boxes[i];
        return values;
    }

    private LongStream then(Pipeline next) { return next == pipeline ? this : new Longs(next); }

    private static OptionalLong optional(Object x) {
        return x == null ? OptionalLong.empty() : OptionalLong.of((Long) x);
    }
}

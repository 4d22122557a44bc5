package jhorn.internal.stream;

import java.util.DoubleSummaryStatistics;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

public final class Doubles extends Piped implements DoubleStream {
    public Doubles(Pipeline pipeline) { super(pipeline); }

    public DoubleStream filter(DoublePredicate test) { return then(with(test).filter(x -> test.test((Double) x))); }
    public DoubleStream peek(DoubleConsumer action) { return then(with(action).peek(x -> action.accept((Double) x))); }
    public DoubleStream map(DoubleUnaryOperator f) { return then(with(f).map(x -> f.applyAsDouble((Double) x))); }
    public DoubleStream limit(long count) { return then(pipeline.limit(count)); }
    public DoubleStream skip(long count) { return then(pipeline.skip(count)); }
    public DoubleStream sorted() { return then(pipeline.sorted(null)); }
    public DoubleStream distinct() { return then(pipeline.distinct().map(x -> x)); }
    public DoubleStream sequential() { return this; }
    public IntStream mapToInt(DoubleToIntFunction f) { return new Ints(with(f).map(x -> f.applyAsInt((Double) x))); }
    public void forEach(DoubleConsumer action) { with(action).forEach(x -> action.accept((Double) x)); }
    public void forEachOrdered(DoubleConsumer action) { forEach(action); }
    public boolean anyMatch(DoublePredicate test) { return with(test).anyMatch(x -> test.test((Double) x)); }
    public boolean allMatch(DoublePredicate test) { return !with(test).anyMatch(x -> !test.test((Double) x)); }
    public boolean noneMatch(DoublePredicate test) { return !anyMatch(test); }
    public OptionalDouble findFirst() { return optional(pipeline.first()); }
    public OptionalDouble findAny() { return findFirst(); }
    public OptionalDouble min() { return reduce((x, y) -> Math.min(x, y)); }
    public OptionalDouble max() { return reduce((x, y) -> Math.max(x, y)); }
    public double sum() { return summaryStatistics().getSum(); }

    public DoubleStream takeWhile(DoublePredicate test) {
        return then(with(test).takeWhile(x -> test.test((Double) x)));
    }

    public DoubleStream dropWhile(DoublePredicate test) {
        return then(with(test).dropWhile(x -> test.test((Double) x)));
    }

    public DoubleStream flatMap(DoubleFunction<? extends DoubleStream> f) {
        return then(with(f).flatMap(x -> f.apply((Double) x)));
    }

    public Stream<Double> boxed() {
        return new ObjectStream<Double>(pipeline.map(Pipeline.SORTED | Pipeline.DISTINCT, x -> x));
    }

    public <U> Stream<U> mapToObj(DoubleFunction<? extends U> f) {
        return new ObjectStream<U>(with(f).map(x -> f.apply((Double) x)));
    }

    public LongStream mapToLong(DoubleToLongFunction f) {
        return new Longs(with(f).map(x -> f.applyAsLong((Double) x)));
    }

    public double reduce(double identity, DoubleBinaryOperator f) {
        return (Double) with(f).reduce(identity, (x, y) -> f.applyAsDouble((Double) x, (Double) y));
    }

    public OptionalDouble reduce(DoubleBinaryOperator f) {
        return optional(with(f).reduce((x, y) -> f.applyAsDouble((Double) x, (Double) y)));
    }

    public <R> R collect(Supplier<R> start, ObjDoubleConsumer<R> add, BiConsumer<R, R> combiner) {
        return boxed().collect(start, (result, x) -> add.accept(result, x), combiner);
    }

    public OptionalDouble average() {
        DoubleSummaryStatistics summary = summaryStatistics();
        return summary.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(summary.getAverage());
    }

    public DoubleSummaryStatistics summaryStatistics() {
        DoubleSummaryStatistics summary = new DoubleSummaryStatistics();
        forEach(summary);
        return summary;
    }

    public double[] toArray() {
        Object[] boxes = pipeline.toArray();
        double[] values = new double[boxes.length];
        for (int i = 0; i < values.length; i++) values[i] = (Double) boxes[i];
        return values;
    }

    private DoubleStream then(Pipeline next) { return next == pipeline ? this : new Doubles(next); }

    private static OptionalDouble optional(Object x) {
        return x == null ? OptionalDouble.empty() : OptionalDouble.of((Double) x);
    }
}

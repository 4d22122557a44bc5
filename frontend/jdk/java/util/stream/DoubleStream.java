package java.util.stream;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import jhorn.internal.Faults;
import jhorn.internal.stream.Doubles;
import jhorn.internal.stream.Piped;
import jhorn.internal.stream.Sources;

public interface DoubleStream extends BaseStream<Double, DoubleStream> {
    DoubleStream filter(DoublePredicate test);
    DoubleStream takeWhile(DoublePredicate test);
    DoubleStream dropWhile(DoublePredicate test);
    DoubleStream peek(DoubleConsumer action);
    DoubleStream map(DoubleUnaryOperator f);
    DoubleStream flatMap(DoubleFunction<? extends DoubleStream> f);
    DoubleStream limit(long count);
    DoubleStream skip(long count);
    DoubleStream sorted();
    DoubleStream distinct();
    Stream<Double> boxed();
    <U> Stream<U> mapToObj(DoubleFunction<? extends U> f);
    IntStream mapToInt(DoubleToIntFunction f);
    LongStream mapToLong(DoubleToLongFunction f);
    void forEach(DoubleConsumer action);
    void forEachOrdered(DoubleConsumer action);
    boolean anyMatch(DoublePredicate test);
    boolean allMatch(DoublePredicate test);
    boolean noneMatch(DoublePredicate test);
    OptionalDouble findFirst();
    OptionalDouble findAny();
    double reduce(double identity, DoubleBinaryOperator f);
    OptionalDouble reduce(DoubleBinaryOperator f);
    OptionalDouble min();
    OptionalDouble max();
    double sum();
    <R> R collect(Supplier<R> start, ObjDoubleConsumer<R> add, BiConsumer<R, R> combiner);
    OptionalDouble average();
    DoubleSummaryStatistics summaryStatistics();
    double[] toArray();
    long count();
    DoubleStream sequential();

    static DoubleStream empty() { return new Doubles(Sources.slice(0, 0, 0, null)); }
    static DoubleStream of(double value) { return new Doubles(Sources.slice(1, 0, 1, i -> value)); }
    static DoubleStream of(double... values) { return Arrays.stream(values); }
    static DoubleStream iterate(double seed, DoubleUnaryOperator next) { return iterate(seed, value -> true, next); }

    static DoubleStream concat(DoubleStream first, DoubleStream second) {
        return new Doubles(Piped.concat(first, second));
    }

    static DoubleStream iterate(double seed, DoublePredicate goOn, DoubleUnaryOperator next) {
        Faults.rejectNull(next);
        Faults.rejectNull(goOn);
        return new Doubles(Sources.iterate(seed, x -> goOn.test((Double) x), x -> next.applyAsDouble((Double) x)));
    }

    static DoubleStream generate(DoubleSupplier supplier) {
        Faults.rejectNull(supplier);
        return new Doubles(Sources.generate(() -> supplier.getAsDouble()));
    }
}

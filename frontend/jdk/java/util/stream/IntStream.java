package java.util.stream;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import jhorn.internal.Faults;
import jhorn.internal.stream.Ints;
import jhorn.internal.stream.Piped;
import jhorn.internal.stream.Sources;

public interface IntStream extends BaseStream<Integer, IntStream> {
    IntStream filter(IntPredicate test);
    IntStream takeWhile(IntPredicate test);
    IntStream dropWhile(IntPredicate test);
    IntStream peek(IntConsumer action);
    IntStream map(IntUnaryOperator f);
    IntStream flatMap(IntFunction<? extends IntStream> f);
    IntStream limit(long count);
    IntStream skip(long count);
    IntStream sorted();
    IntStream distinct();
    Stream<Integer> boxed();
    <U> Stream<U> mapToObj(IntFunction<? extends U> f);
    LongStream mapToLong(IntToLongFunction f);
    LongStream asLongStream();
    DoubleStream mapToDouble(IntToDoubleFunction f);
    DoubleStream asDoubleStream();
    void forEach(IntConsumer action);
    void forEachOrdered(IntConsumer action);
    boolean anyMatch(IntPredicate test);
    boolean allMatch(IntPredicate test);
    boolean noneMatch(IntPredicate test);
    OptionalInt findFirst();
    OptionalInt findAny();
    int reduce(int identity, IntBinaryOperator f);
    OptionalInt reduce(IntBinaryOperator f);
    OptionalInt min();
    OptionalInt max();
    int sum();
    <R> R collect(Supplier<R> start, ObjIntConsumer<R> add, BiConsumer<R, R> combiner);
    OptionalDouble average();
    IntSummaryStatistics summaryStatistics();
    int[] toArray();
    long count();
    IntStream sequential();

    static IntStream range(int from, int to) { return from < to ? rangeClosed(from, to - 1) : rangeClosed(1, 0); }
    static IntStream rangeClosed(int first, int last) { return new Ints(Sources.range(first, last, i -> (int) i)); }
    static IntStream empty() { return new Ints(Sources.slice(0, 0, 0, null)); }
    static IntStream of(int value) { return new Ints(Sources.slice(1, 0, 1, i -> value)); }
    static IntStream of(int... values) { return Arrays.stream(values); }
    static IntStream concat(IntStream first, IntStream second) { return new Ints(Piped.concat(first, second)); }
    static IntStream iterate(int seed, IntUnaryOperator next) { return iterate(seed, value -> true, next); }

    static IntStream iterate(int seed, IntPredicate goOn, IntUnaryOperator next) {
        Faults.rejectNull(next);
        Faults.rejectNull(goOn);
        return new Ints(Sources.iterate(seed, x -> goOn.test((Integer) x), x -> next.applyAsInt((Integer) x)));
    }

    static IntStream generate(IntSupplier supplier) {
        Faults.rejectNull(supplier);
        return new Ints(Sources.generate(() -> supplier.getAsInt()));
    }
}

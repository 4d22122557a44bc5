package java.util.stream;

import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import jhorn.internal.Faults;
import jhorn.internal.stream.Longs;
import jhorn.internal.stream.Piped;
import jhorn.internal.stream.Sources;

public interface LongStream extends BaseStream<Long, LongStream> {
    LongStream filter(LongPredicate test);
    LongStream takeWhile(LongPredicate test);
    LongStream dropWhile(LongPredicate test);
    LongStream peek(LongConsumer action);
    LongStream map(LongUnaryOperator f);
    LongStream flatMap(LongFunction<? extends LongStream> f);
    LongStream limit(long count);
    LongStream skip(long count);
    LongStream sorted();
    LongStream distinct();
    Stream<Long> boxed();
    <U> Stream<U> mapToObj(LongFunction<? extends U> f);
    IntStream mapToInt(LongToIntFunction f);
    DoubleStream mapToDouble(LongToDoubleFunction f);
    DoubleStream asDoubleStream();
    void forEach(LongConsumer action);
    void forEachOrdered(LongConsumer action);
    boolean anyMatch(LongPredicate test);
    boolean allMatch(LongPredicate test);
    boolean noneMatch(LongPredicate test);
    OptionalLong findFirst();
    OptionalLong findAny();
    long reduce(long identity, LongBinaryOperator f);
    OptionalLong reduce(LongBinaryOperator f);
    OptionalLong min();
    OptionalLong max();
    long sum();
    <R> R collect(Supplier<R> start, ObjLongConsumer<R> add, BiConsumer<R, R> combiner);
    OptionalDouble average();
    LongSummaryStatistics summaryStatistics();
    long[] toArray();
    long count();
    LongStream sequential();

    static LongStream range(long from, long to) { return from < to ? rangeClosed(from, to - 1) : rangeClosed(1, 0); }
    static LongStream rangeClosed(long first, long last) { return new Longs(Sources.range(first, last, i -> i)); }
    static LongStream empty() { return new Longs(Sources.slice(0, 0, 0, null)); }
    static LongStream of(long value) { return new Longs(Sources.slice(1, 0, 1, i -> value)); }
    static LongStream of(long... values) { return Arrays.stream(values); }
    static LongStream concat(LongStream first, LongStream second) { return new Longs(Piped.concat(first, second)); }
    static LongStream iterate(long seed, LongUnaryOperator next) { return iterate(seed, value -> true, next); }

    static LongStream iterate(long seed, LongPredicate goOn, LongUnaryOperator next) {
        Faults.rejectNull(next);
        Faults.rejectNull(goOn);
        return new Longs(Sources.iterate(seed, x -> goOn.test((Long) x), x -> next.applyAsLong((Long) x)));
    }

    static LongStream generate(LongSupplier supplier) {
        Faults.rejectNull(supplier);
        return new Longs(Sources.generate(() -> supplier.getAsLong()));
    }
}

package java.util.stream;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import jhorn.internal.Faults;
import jhorn.internal.stream.ObjectStream;
import jhorn.internal.stream.Piped;
import jhorn.internal.stream.Sources;

public interface Stream<T> extends BaseStream<T, Stream<T>> {
    Stream<T> filter(Predicate<? super T> test);
    Stream<T> peek(Consumer<? super T> action);
    Stream<T> takeWhile(Predicate<? super T> test);
    Stream<T> dropWhile(Predicate<? super T> test);
    Stream<T> limit(long count);
    Stream<T> skip(long count);
    Stream<T> distinct();
    Stream<T> sorted();
    Stream<T> sorted(Comparator<? super T> order);
    IntStream mapToInt(ToIntFunction<? super T> f);
    LongStream mapToLong(ToLongFunction<? super T> f);
    void forEach(Consumer<? super T> action);
    void forEachOrdered(Consumer<? super T> action);
    boolean anyMatch(Predicate<? super T> test);
    boolean allMatch(Predicate<? super T> test);
    boolean noneMatch(Predicate<? super T> test);
    Optional<T> findFirst();
    Optional<T> findAny();
    Optional<T> min(Comparator<? super T> order);
    Optional<T> max(Comparator<? super T> order);
    T reduce(T identity, BinaryOperator<T> f);
    Optional<T> reduce(BinaryOperator<T> f);
    Object[] toArray();
    List<T> toList();
    <R> Stream<R> map(Function<? super T, ? extends R> f);
    DoubleStream mapToDouble(ToDoubleFunction<? super T> f);
    <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> f);
    <R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> f);
    IntStream flatMapToInt(Function<? super T, ? extends IntStream> f);
    <U> U reduce(U identity, BiFunction<U, ? super T, U> f, BinaryOperator<U> combiner);
    <R> R collect(Supplier<R> start, BiConsumer<R, ? super T> add, BiConsumer<R, R> combiner);
    <R, A> R collect(Collector<? super T, A, R> collector);
    <A> A[] toArray(IntFunction<A[]> generator);
    long count();

    static <T> Stream<T> ofNullable(T value) { return value == null ? Stream.<T>empty() : Stream.<T>of(value); }
    static <T> Stream<T> empty() { return new ObjectStream<T>(Sources.slice(0, 0, 0, null)); }
    static <T> Stream<T> of(T value) { return new ObjectStream<T>(Sources.slice(1, 0, 1, i -> value)); }
    static <T> Stream<T> of(T... values) { return Arrays.stream(values); }
    static <T> Stream<T> iterate(T seed, UnaryOperator<T> next) { return iterate(seed, value -> true, next); }

    static <T> Stream<T> concat(Stream<? extends T> first, Stream<? extends T> second) {
        return new ObjectStream<T>(Piped.concat(first, second));
    }

    static <T> Stream<T> iterate(T seed, Predicate<? super T> goOn, UnaryOperator<T> next) {
        Faults.rejectNull(next);
        Faults.rejectNull(goOn);
        return new ObjectStream<T>(Sources.iterate(seed, x -> goOn.test((T) x), x -> next.apply((T) x)));
    }

    static <T> Stream<T> generate(Supplier<? extends T> supplier) {
        Faults.rejectNull(supplier);
        return new ObjectStream<T>(Sources.generate(() -> supplier.get()));
    }
}

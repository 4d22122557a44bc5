package jhorn.internal.stream;

import java.util.Collections;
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
import java.util.stream.Collector;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import jhorn.internal.ArrayCopy;
import jhorn.internal.Faults;
import jhorn.internal.Native;

public final class ObjectStream<T> extends Piped implements Stream<T> {
    public ObjectStream(Pipeline pipeline) { super(pipeline); }

    public Stream<T> filter(Predicate<? super T> test) { return then(with(test).filter((Predicate<Object>) test)); }
    public Stream<T> peek(Consumer<? super T> action) { return then(with(action).peek((Consumer<Object>) action)); }
    public Stream<T> limit(long count) { return then(pipeline.limit(count)); }
    public Stream<T> skip(long count) { return then(pipeline.skip(count)); }
    public Stream<T> distinct() { return then(pipeline.distinct()); }
    public Stream<T> sorted() { return then(pipeline.sorted(null)); }
    public Stream<T> sequential() { return this; }
    public IntStream mapToInt(ToIntFunction<? super T> f) { return new Ints(with(f).map(x -> f.applyAsInt((T) x))); }
    public void forEach(Consumer<? super T> action) { with(action).forEach((Consumer<Object>) action); }
    public void forEachOrdered(Consumer<? super T> action) { forEach(action); }
    public boolean anyMatch(Predicate<? super T> test) { return with(test).anyMatch((Predicate<Object>) test); }
    public boolean allMatch(Predicate<? super T> test) { return !with(test).anyMatch(x -> !test.test((T) x)); }
    public boolean noneMatch(Predicate<? super T> test) { return !anyMatch(test); }
    public Optional<T> findFirst() { return Optional.ofNullable((T) pipeline.first()); }
    public Optional<T> findAny() { return findFirst(); }
    public Optional<T> min(Comparator<? super T> order) { return reduce(BinaryOperator.<T>minBy(order)); }
    public Optional<T> max(Comparator<? super T> order) { return reduce(BinaryOperator.<T>maxBy(order)); }
    public Object[] toArray() { return pipeline.toArray(); }
    public List<T> toList() { return Collections.$listWithNulls(pipeline.toArray()); }

    public Stream<T> takeWhile(Predicate<? super T> test) {
        return then(with(test).takeWhile((Predicate<Object>) test));
    }

    public Stream<T> dropWhile(Predicate<? super T> test) {
        return then(with(test).dropWhile((Predicate<Object>) test));
    }

    public Stream<T> sorted(Comparator<? super T> order) {
        return then(with(order).sorted((Comparator<Object>) order));
    }

    public LongStream mapToLong(ToLongFunction<? super T> f) {
        return new Longs(with(f).map(x -> f.applyAsLong((T) x)));
    }

    public T reduce(T identity, BinaryOperator<T> f) {
        return (T) with(f).reduce(identity, (BinaryOperator<Object>) f);
    }

    public Optional<T> reduce(BinaryOperator<T> f) {
        return Optional.ofNullable((T) with(f).reduce((BinaryOperator<Object>) f));
    }

    public <R> Stream<R> map(Function<? super T, ? extends R> f) {
        return new ObjectStream<R>(with(f).map((Function<Object, Object>) f));
    }

    public DoubleStream mapToDouble(ToDoubleFunction<? super T> f) {
        return new Doubles(with(f).map(x -> f.applyAsDouble((T) x)));
    }

    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> f) {
        return new ObjectStream<R>(with(f).flatMap(x -> f.apply((T) x)));
    }

    public <R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> f) {
        return new ObjectStream<R>(with(f).mapMulti((x, out) -> f.accept((T) x, (Consumer<R>) out)));
    }

    public IntStream flatMapToInt(Function<? super T, ? extends IntStream> f) {
        return new Ints(with(f).flatMap(x -> f.apply((T) x)));
    }

    public <U> U reduce(U identity, BiFunction<U, ? super T, U> f, BinaryOperator<U> combiner) {
        Faults.rejectNull(combiner);
        return (U) with(f).reduce(identity, (sofar, x) -> f.apply((U) sofar, (T) x));
    }

    public <R> R collect(Supplier<R> start, BiConsumer<R, ? super T> add, BiConsumer<R, R> combiner) {
        Faults.rejectNull(start);
        Faults.rejectNull(add);
        Faults.rejectNull(combiner);
        R result = start.get();
        pipeline.forEach(x -> add.accept(result, (T) x));
        return result;
    }

    public <R, A> R collect(Collector<? super T, A, R> collector) {
        Gathering<T, A, R> gathering = Gathering.of(collector);
        A state = gathering.start.get();
        pipeline.forEach(x -> gathering.add.accept(state, (T) x));
        return gathering.finish.apply(state);
    }

    public <A> A[] toArray(IntFunction<A[]> generator) {
        Object[] elements = pipeline.toArray();
        Object[] array = generator.apply(elements.length);
        if (array.length != elements.length) throw Native.unsupported("a generator that ignores its size has no model");
        ArrayCopy.copy(elements, 0, array, 0, elements.length);
        return (A[]) array;
    }

    private Stream<T> then(Pipeline next) { return next == pipeline ? this : new ObjectStream<T>(next); }
}

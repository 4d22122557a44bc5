package jhorn.internal.stream;

import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collector;
import jhorn.internal.Faults;
import jhorn.internal.Native;

/** A collector for sequential streams. */
public final class Gathering<T, A, R> implements Collector<T, A, R> {
    public final Supplier<A> start;
    public final BiConsumer<A, T> add;
    public final Function<A, R> finish;

    public Gathering(Supplier<A> start, BiConsumer<A, T> add, Function<A, R> finish) {
        this.start = start;
        this.add = add;
        this.finish = finish;
    }

    public static <T, A, R> Gathering<T, A, R> of(Collector<? super T, A, R> collector) {
        Faults.checkNotNull(collector);
        if (!(collector instanceof Gathering)) throw Native.unsupported("a Collector of one's own has no model");
        return (Gathering<T, A, R>) collector;
    }

    public Supplier<A> supplier() { return start; }
    public BiConsumer<A, T> accumulator() { return add; }
    public Function<A, R> finisher() { return finish; }
    public native BinaryOperator<A> combiner();
    public native Set<Collector.Characteristics> characteristics();
}

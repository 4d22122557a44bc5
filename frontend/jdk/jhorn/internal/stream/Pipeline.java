package jhorn.internal.stream;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import jhorn.internal.Faults;
import jhorn.internal.Native;

/**
 * A sequential stream of any kind; numbers travel boxed. Each element is pushed through all stages before the next,
 * as in the JDK. What is known of the elements is tracked too, because the JDK skips work by it: `count` runs no
 * callback if the size is known, and `sorted` and `distinct` do nothing where they are not needed.
 */
public final class Pipeline {
    static final int SORTED = 1;
    static final int DISTINCT = 2;
    private static final int FLATTENS = 4;

    private final Consumer<Sink> source;
    /** Null if the size is unknown. */
    final LongSupplier size;
    private final int traits;
    private boolean used;

    Pipeline(int traits, LongSupplier size, Consumer<Sink> source) {
        this.traits = traits;
        this.size = size;
        this.source = source;
    }

    Pipeline filter(Predicate<Object> test) {
        return stage(traits, null, sink -> source.accept(sink.fedBy(element -> {
            if (test.test(element)) sink.accept(element);
        })));
    }

    Pipeline map(Function<Object, Object> function) { return map(0, function); }

    /** For a function that keeps the given traits. */
    Pipeline map(int kept, Function<Object, Object> function) {
        return stage(traits & (kept | FLATTENS), size,
                sink -> source.accept(sink.fedBy(element -> sink.accept(function.apply(element)))));
    }

    Pipeline peek(Consumer<Object> action) {
        return map(SORTED | DISTINCT, element -> {
            action.accept(element);
            return element;
        });
    }

    Pipeline flatMap(Function<Object, Object> function) {
        return stage(FLATTENS, null, sink -> source.accept(sink.fedBy(element -> {
            Object inner = function.apply(element);
            if (inner != null) Piped.pipelineOf(inner).claim().pushInto(sink);
        })));
    }

    Pipeline mapMulti(BiConsumer<Object, Consumer<Object>> function) {
        return stage(traits & FLATTENS, null, sink -> {
            Consumer<Object> out = part -> {
                if (sink.isDone()) throw Native.unsupported("cutting short a mapMulti has no model");
                sink.accept(part);
            };
            source.accept(sink.fedBy(element -> function.accept(element, out)));
        });
    }

    Pipeline limit(long count) {
        checkCount(count);
        return stage(traits, size == null ? null : () -> Math.min(size.getAsLong(), count), sink -> {
            long[] left = {count};
            Sink.Until until = new Sink.Until(sink, element -> {
                sink.accept(element);
                return --left[0] > 0;
            });
            until.stopped = count == 0;
            source.accept(until);
        });
    }

    Pipeline skip(long count) {
        checkCount(count);
        if (count == 0) return this;
        return stage(traits, size == null ? null : () -> Math.max(size.getAsLong() - count, 0), sink -> {
            long[] left = {count};
            source.accept(sink.fedBy(element -> {
                if (left[0] > 0) left[0]--;
                else sink.accept(element);
            }));
        });
    }

    Pipeline takeWhile(Predicate<Object> test) {
        return stage(traits, null, sink -> source.accept(new Sink.Until(sink, element -> {
            if (!test.test(element)) return false;
            sink.accept(element);
            return true;
        })));
    }

    Pipeline dropWhile(Predicate<Object> test) {
        boolean[] passing = {false};
        return filter(element -> passing[0] = passing[0] || !test.test(element));
    }

    /** A null order is the natural one. */
    Pipeline sorted(Comparator<Object> order) {
        if (order == null && (traits & SORTED) != 0) return stage(traits, size, source);
        return stage(order == null ? traits | SORTED : traits & ~SORTED, size, sink -> {
            ArrayList<Object> elements = gather();
            elements.sort(order);
            for (int i = 0; i < elements.size() && !sink.isDone(); i++) sink.accept(elements.get(i));
        });
    }

    Pipeline distinct() {
        if ((traits & DISTINCT) != 0) return stage(traits, null, source);
        HashSet<Object> seen = new HashSet<Object>();
        Object[] last = {seen};
        Pipeline fresh = filter(element -> {
            if ((traits & SORTED) == 0) return seen.add(element);
            boolean repeats = element == null ? last[0] == null : last[0] != seen && element.equals(last[0]);
            if (!repeats) last[0] = element;
            return !repeats;
        });
        return new Pipeline(traits | DISTINCT, null, fresh.source);
    }

    Pipeline concat(Pipeline second) {
        second.claim();
        boolean sized = size != null && second.size != null;
        return stage(0, sized ? () -> size.getAsLong() + second.size.getAsLong() : null, sink -> {
            pushInto(sink);
            if (!sink.isDone()) second.pushInto(sink);
        });
    }

    void forEach(Consumer<Object> action) { claim().source.accept(Sink.of(action)); }
    Object[] toArray() { return claim().gather().toArray(); }

    long count() {
        if (size != null) return claim().size.getAsLong();
        long[] count = {0};
        forEach(element -> count[0]++);
        return count[0];
    }

    Object reduce(Object identity, BinaryOperator<Object> operator) {
        Object[] result = {identity};
        forEach(element -> result[0] = operator.apply(result[0], element));
        return result[0];
    }

    /** Null if there is no element. */
    Object reduce(BinaryOperator<Object> operator) {
        Object result = reduce(this, (sofar, element) -> sofar == this ? element : operator.apply(sofar, element));
        return present(result);
    }

    /** Null if there is no element. */
    Object first() {
        Object[] found = {this};
        anyMatch(element -> {
            found[0] = element;
            return true;
        });
        return present(found[0]);
    }

    boolean anyMatch(Predicate<Object> test) {
        Sink.Until until = new Sink.Until(null, element -> !test.test(element));
        claim().source.accept(until);
        return until.stopped;
    }

    Pipeline claim() {
        if (used) throw new IllegalStateException("stream has already been operated upon or closed");
        used = true;
        return this;
    }

    void close() { used = true; }

    private Pipeline stage(int newTraits, LongSupplier newSize, Consumer<Sink> newSource) {
        claim();
        return new Pipeline(newTraits, newSize, newSource);
    }

    /** As a part of another stream. There the JDK runs a flatMap ahead of what is asked for. */
    private void pushInto(Sink sink) {
        if (sink.isDone()) return;
        source.accept(sink);
        if ((traits & FLATTENS) != 0 && sink.isDone()) {
            throw Native.unsupported("cutting short a flatMap within another stream has no model");
        }
    }

    private ArrayList<Object> gather() {
        ArrayList<Object> elements = new ArrayList<Object>();
        source.accept(Sink.of(element -> elements.add(element)));
        return elements;
    }

    /** This object stands for no result; an Optional cannot hold a null one. */
    private Object present(Object result) {
        Faults.rejectNull(result);
        return result == this ? null : result;
    }

    private static void checkCount(long count) {
        if (count < 0) throw new IllegalArgumentException(String.valueOf(count));
    }
}

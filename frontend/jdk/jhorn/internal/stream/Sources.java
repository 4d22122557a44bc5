package jhorn.internal.stream;

import java.util.AbstractList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.RandomAccess;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import jhorn.internal.Checks;
import jhorn.internal.Native;
import jhorn.internal.View;

/** Where streams begin. */
public final class Sources {
    private Sources() {}

    public static Pipeline of(Collection<?> collection) {
        Checks.refuseRedefined(collection);
        int traits = collection instanceof Set ? Pipeline.DISTINCT : 0;
        if (collection instanceof SortedSet && ((SortedSet<?>) collection).comparator() == null) {
            traits |= Pipeline.SORTED;
        }
        return new Pipeline(traits, () -> count(collection), sink -> {
            if (!View.showsOwn(collection)) pour(collection, sink);
            else if (isIndexed(collection)) pourByIndex((List<?>) collection, sink);
            else pourByIterator(collection, sink);
        });
    }

    public static Pipeline slice(int length, int from, int to, IntFunction<Object> element) {
        if (from > to) throw new ArrayIndexOutOfBoundsException("origin(" + from + ") > fence(" + to + ")");
        if (from < 0) throw new ArrayIndexOutOfBoundsException(from);
        if (to > length) throw new ArrayIndexOutOfBoundsException(to);
        return counting(0, from, to - 1L, i -> element.apply((int) i));
    }

    public static Pipeline range(long first, long last, LongFunction<Object> element) {
        if (first <= last && last - first + 1 <= 0) throw Native.unsupported("a range this long has no model");
        return counting(Pipeline.SORTED | Pipeline.DISTINCT, first, last, element);
    }

    public static Pipeline generate(Supplier<Object> supplier) {
        return new Pipeline(0, null, sink -> {
            while (!sink.isDone()) sink.accept(supplier.get());
        });
    }

    public static Pipeline iterate(Object seed, Predicate<Object> goOn, UnaryOperator<Object> next) {
        return new Pipeline(0, null, sink -> {
            if (sink.isDone()) return;
            for (Object element = seed; goOn.test(element); element = next.apply(element)) {
                sink.accept(element);
                if (sink.isDone()) return;
            }
        });
    }

    /** The elements of a list, whose number the stream does not know. */
    public static Pipeline unsized(Collection<?> elements) { return of(elements).filter(element -> true); }

    private static boolean isIndexed(Collection<?> all) { return all instanceof List && all instanceof RandomAccess; }

    /** The JDK takes an iterator even to count. */
    private static int count(Collection<?> collection) {
        if (View.showsOwn(collection) && !isIndexed(collection)) collection.iterator();
        return collection.size();
    }

    /** The JDK's own collections notice a change late, and each in its own way. */
    private static void pour(Collection<?> collection, Sink sink) {
        int size = collection.size();
        Iterator<?> witness = collection.iterator();
        for (Iterator<?> each = collection.iterator(); !sink.isDone() && each.hasNext();) {
            sink.accept(nextOfUnchanged(each));
            if (collection.size() != size) throw interference();
        }
        if (size > 0) nextOfUnchanged(witness);
    }

    private static Object nextOfUnchanged(Iterator<?> each) {
        try {
            return each.next();
        } catch (ConcurrentModificationException changed) {
            throw interference();
        }
    }

    /** What comes of a size that the iterator belies depends on the stages that follow. */
    private static void pourByIterator(Collection<?> own, Sink sink) {
        Iterator<?> each = own.iterator();
        Checks.refuseOverriding(each, "forEachRemaining");
        for (int left = own.size(); !sink.isDone(); left--) {
            if (each.hasNext() != left > 0) throw interference();
            if (left <= 0) return;
            sink.accept(each.next());
        }
    }

    private static void pourByIndex(List<?> own, Sink sink) {
        int changes = changesOf(own);
        for (int i = 0, size = own.size(); i < size && !sink.isDone(); i++) {
            Object element;
            try {
                element = own.get(i);
            } catch (IndexOutOfBoundsException outside) {
                throw interference();
            }
            sink.accept(element);
            if (changesOf(own) != changes) throw interference();
        }
    }

    private static int changesOf(List<?> list) {
        return list instanceof AbstractList<?> counted ? counted.$changes() : 0;
    }

    private static Pipeline counting(int traits, long first, long last, LongFunction<Object> element) {
        long count = first > last ? 0 : last - first + 1;
        return new Pipeline(traits, () -> count, sink -> {
            for (long i = 0; i < count && !sink.isDone(); i++) sink.accept(element.apply(first + i));
        });
    }

    private static Error interference() {
        return Native.unsupported("a stream whose source changes, or does not have its size, has no model");
    }
}

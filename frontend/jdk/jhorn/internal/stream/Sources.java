package jhorn.internal.stream;

import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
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

/** Where streams begin. */
public final class Sources {
    private Sources() {}

    public static Pipeline of(Collection<?> collection) {
        Checks.refuseRedefined(collection);
        if (collection instanceof RandomAccess) Checks.refuseOwnIterator(collection);
        int traits = collection instanceof Set ? Pipeline.DISTINCT : 0;
        if (collection instanceof SortedSet && ((SortedSet<?>) collection).comparator() == null) {
            traits |= Pipeline.SORTED;
        }
        return new Pipeline(traits, () -> collection.size(), sink -> {
            int size = collection.size();
            for (Iterator<?> each = collection.iterator(); !sink.isDone() && each.hasNext();) {
                Object element;
                try {
                    element = each.next();
                } catch (ConcurrentModificationException changed) {
                    throw interference();
                }
                sink.accept(element);
                if (collection.size() != size) throw interference();
            }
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

    private static Pipeline counting(int traits, long first, long last, LongFunction<Object> element) {
        long count = first > last ? 0 : last - first + 1;
        return new Pipeline(traits, () -> count, sink -> {
            for (long i = 0; i < count && !sink.isDone(); i++) sink.accept(element.apply(first + i));
        });
    }

    private static Error interference() {
        return Native.unsupported("changing the source of a running stream has no model");
    }
}

package java.util;

import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import jhorn.internal.Faults;

public interface Comparator<T> {
    int compare(T x, T y);
    boolean equals(Object other);

    default Comparator<T> reversed() { return Collections.reverseOrder(this); }
    default Comparator<T> thenComparingInt(ToIntFunction<? super T> key) { return thenComparing(comparingInt(key)); }
    default Comparator<T> thenComparingLong(ToLongFunction<? super T> key) { return thenComparing(comparingLong(key)); }

    default Comparator<T> thenComparingDouble(ToDoubleFunction<? super T> key) {
        return thenComparing(comparingDouble(key));
    }

    default Comparator<T> thenComparing(Comparator<? super T> next) {
        Faults.rejectNull(next);
        return (x, y) -> {
            int first = compare(x, y);
            return first != 0 ? first : next.compare(x, y);
        };
    }

    default <U extends Comparable<? super U>> Comparator<T> thenComparing(Function<? super T, ? extends U> key) {
        return thenComparing(Comparator.<T, U>comparing(key));
    }

    default <U> Comparator<T> thenComparing(Function<? super T, ? extends U> key, Comparator<? super U> order) {
        return thenComparing(Comparator.<T, U>comparing(key, order));
    }

    static <T extends Comparable<? super T>> Comparator<T> naturalOrder() { return Orders.natural(); }
    static <T extends Comparable<? super T>> Comparator<T> reverseOrder() { return Orders.reverse(); }
    static <T> Comparator<T> nullsFirst(Comparator<? super T> order) { return new Orders.Nulls<T>(-1, order); }
    static <T> Comparator<T> nullsLast(Comparator<? super T> order) { return new Orders.Nulls<T>(1, order); }

    static <T, U extends Comparable<? super U>> Comparator<T> comparing(Function<? super T, ? extends U> key) {
        Faults.rejectNull(key);
        return (x, y) -> key.apply(x).compareTo(key.apply(y));
    }

    static <T, U> Comparator<T> comparing(Function<? super T, ? extends U> key, Comparator<? super U> order) {
        Faults.rejectNull(key);
        Faults.rejectNull(order);
        return (x, y) -> order.compare(key.apply(x), key.apply(y));
    }

    static <T> Comparator<T> comparingInt(ToIntFunction<? super T> key) {
        Faults.rejectNull(key);
        return (x, y) -> Integer.compare(key.applyAsInt(x), key.applyAsInt(y));
    }

    static <T> Comparator<T> comparingLong(ToLongFunction<? super T> key) {
        Faults.rejectNull(key);
        return (x, y) -> Long.compare(key.applyAsLong(x), key.applyAsLong(y));
    }

    static <T> Comparator<T> comparingDouble(ToDoubleFunction<? super T> key) {
        Faults.rejectNull(key);
        return (x, y) -> Double.compare(key.applyAsDouble(x), key.applyAsDouble(y));
    }
}

package java.util;

import jhorn.internal.Faults;

/** The comparators that have an identity, or methods of their own. */
final class Orders {
    private static Comparator<Object> natural;
    private static Comparator<Object> reverse;

    private Orders() {}

    static <T> Comparator<T> natural() {
        if (natural == null) natural = (x, y) -> ((Comparable<Object>) x).compareTo(y);
        return (Comparator<T>) natural;
    }

    static <T> Comparator<T> reverse() {
        if (reverse == null) reverse = (x, y) -> ((Comparable<Object>) y).compareTo(x);
        return (Comparator<T>) reverse;
    }

    static <T> Comparator<T> reverse(Comparator<T> order) {
        if (order == null || order == natural) return reverse();
        if (order == reverse) return natural();
        return order instanceof Reversed ? ((Reversed<T>) order).order : new Reversed<T>(order);
    }

    private static final class Reversed<T> implements Comparator<T> {
        final Comparator<T> order;

        Reversed(Comparator<T> order) { this.order = order; }

        public int compare(T x, T y) { return order.compare(y, x); }
        public int hashCode() { return order.hashCode() ^ Integer.MIN_VALUE; }

        public boolean equals(Object other) {
            return other instanceof Reversed && order.equals(((Reversed<?>) other).order);
        }
    }

    static final class Nulls<T> implements Comparator<T> {
        /** What a null gives against anything else. */
        private final int sign;
        private final Comparator<T> order;

        Nulls(int sign, Comparator<? super T> order) {
            this.sign = sign;
            this.order = (Comparator<T>) order;
        }

        public Comparator<T> reversed() { return new Nulls<T>(-sign, order == null ? null : order.reversed()); }

        public int compare(T x, T y) {
            if (x == null || y == null) return x == y ? 0 : x == null ? sign : -sign;
            return order == null ? 0 : order.compare(x, y);
        }

        public Comparator<T> thenComparing(Comparator<? super T> next) {
            Faults.rejectNull(next);
            return order == null ? new Nulls<T>(sign, next) : new Nulls<T>(sign, order.thenComparing(next));
        }
    }
}

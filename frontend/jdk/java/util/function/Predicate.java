package java.util.function;

import jhorn.internal.Faults;

public interface Predicate<T> {
    boolean test(T value);

    default Predicate<T> negate() { return value -> !test(value); }

    default Predicate<T> and(Predicate<? super T> other) {
        Faults.rejectNull(other);
        return value -> test(value) && other.test(value);
    }

    default Predicate<T> or(Predicate<? super T> other) {
        Faults.rejectNull(other);
        return value -> test(value) || other.test(value);
    }

    static <T> Predicate<T> isEqual(Object target) {
        return value -> target == null ? value == null : target.equals(value);
    }

    static <T> Predicate<T> not(Predicate<? super T> target) {
        Faults.rejectNull(target);
        return (Predicate<T>) target.negate();
    }
}

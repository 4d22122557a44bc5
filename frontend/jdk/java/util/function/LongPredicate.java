package java.util.function;

import jhorn.internal.Faults;

public interface LongPredicate {
    boolean test(long value);

    default LongPredicate negate() { return value -> !test(value); }

    default LongPredicate and(LongPredicate other) {
        Faults.rejectNull(other);
        return value -> test(value) && other.test(value);
    }

    default LongPredicate or(LongPredicate other) {
        Faults.rejectNull(other);
        return value -> test(value) || other.test(value);
    }
}

package java.util.function;

import jhorn.internal.Faults;

public interface IntPredicate {
    boolean test(int value);

    default IntPredicate negate() { return value -> !test(value); }

    default IntPredicate and(IntPredicate other) {
        Faults.rejectNull(other);
        return value -> test(value) && other.test(value);
    }

    default IntPredicate or(IntPredicate other) {
        Faults.rejectNull(other);
        return value -> test(value) || other.test(value);
    }
}

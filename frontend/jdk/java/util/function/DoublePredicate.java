package java.util.function;

import jhorn.internal.Faults;

public interface DoublePredicate {
    boolean test(double value);

    default DoublePredicate negate() { return value -> !test(value); }

    default DoublePredicate and(DoublePredicate other) {
        Faults.rejectNull(other);
        return value -> test(value) && other.test(value);
    }

    default DoublePredicate or(DoublePredicate other) {
        Faults.rejectNull(other);
        return value -> test(value) || other.test(value);
    }
}

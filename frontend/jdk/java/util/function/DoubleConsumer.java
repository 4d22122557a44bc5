package java.util.function;

import jhorn.internal.Faults;

public interface DoubleConsumer {
    void accept(double value);

    default DoubleConsumer andThen(DoubleConsumer after) {
        Faults.rejectNull(after);
        return value -> {
            accept(value);
            after.accept(value);
        };
    }
}

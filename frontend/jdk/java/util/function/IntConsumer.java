package java.util.function;

import jhorn.internal.Faults;

public interface IntConsumer {
    void accept(int value);

    default IntConsumer andThen(IntConsumer after) {
        Faults.rejectNull(after);
        return value -> {
            accept(value);
            after.accept(value);
        };
    }
}

package java.util.function;

import jhorn.internal.Faults;

public interface LongConsumer {
    void accept(long value);

    default LongConsumer andThen(LongConsumer after) {
        Faults.rejectNull(after);
        return value -> {
            accept(value);
            after.accept(value);
        };
    }
}

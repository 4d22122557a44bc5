package java.util.function;

import jhorn.internal.Faults;

public interface Consumer<T> {
    void accept(T value);

    default Consumer<T> andThen(Consumer<? super T> after) {
        Faults.rejectNull(after);
        return value -> {
            accept(value);
            after.accept(value);
        };
    }
}

package java.util.function;

import jhorn.internal.Faults;

public interface BiFunction<T, U, R> {
    R apply(T first, U second);

    default <V> BiFunction<T, U, V> andThen(Function<? super R, ? extends V> after) {
        Faults.rejectNull(after);
        return (first, second) -> after.apply(apply(first, second));
    }
}

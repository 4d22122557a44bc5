package java.util;

import java.util.function.Consumer;
import jhorn.internal.Faults;

public interface Iterator<E> {
    boolean hasNext();
    E next();

    default void remove() { throw new UnsupportedOperationException("remove"); }

    default void forEachRemaining(Consumer<? super E> action) {
        Faults.rejectNull(action);
        while (hasNext()) action.accept(next());
    }
}

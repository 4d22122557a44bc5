package java.lang;

import java.util.Iterator;
import java.util.function.Consumer;
import jhorn.internal.Faults;

public interface Iterable<T> {
    Iterator<T> iterator();

    default void forEach(Consumer<? super T> action) {
        Faults.rejectNull(action);
        for (T element : this) action.accept(element);
    }
}

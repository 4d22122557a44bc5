package java.lang;

import java.util.Collection;
import java.util.Iterator;
import java.util.Spliterator;
import java.util.function.Consumer;
import jhorn.internal.Faults;
import jhorn.internal.Native;
import jhorn.internal.stream.Walk;

public interface Iterable<T> {
    Iterator<T> iterator();

    default void forEach(Consumer<? super T> action) {
        Faults.rejectNull(action);
        for (T element : this) action.accept(element);
    }

    default Spliterator<T> spliterator() {
        if (this instanceof Collection) throw Native.unsupported("the spliterator of a collection has no model");
        Iterator<T> iterator = iterator();
        Faults.rejectNull(iterator);
        return new Walk<T>(iterator);
    }
}

package jhorn.internal.stream;

import java.util.Iterator;
import java.util.Spliterator;
import java.util.function.Consumer;
import jhorn.internal.Checks;

/** The spliterator of an Iterable that is no collection. Its only use is to start a stream. */
public final class Walk<T> implements Spliterator<T> {
    private final Iterator<T> iterator;

    public Walk(Iterator<T> iterator) { this.iterator = iterator; }

    public Pipeline pipeline() {
        Checks.refuseOverriding(iterator, "forEachRemaining");
        return new Pipeline(0, null, sink -> {
            while (!sink.isDone() && iterator.hasNext()) sink.accept(iterator.next());
        });
    }

    public native boolean tryAdvance(Consumer<? super T> action);
    public native Spliterator<T> trySplit();
    public native long estimateSize();
    public native int characteristics();
}

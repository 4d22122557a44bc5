package java.util.stream;

import java.util.Spliterator;
import jhorn.internal.Native;
import jhorn.internal.stream.ObjectStream;
import jhorn.internal.stream.Walk;

public final class StreamSupport {
    private StreamSupport() {}

    public static <T> Stream<T> stream(Spliterator<T> source, boolean parallel) {
        if (!parallel && source instanceof Walk<T> walk) return new ObjectStream<T>(walk.pipeline());
        throw Native.unsupported("a parallel stream, or one from a spliterator of one's own, has no model");
    }
}

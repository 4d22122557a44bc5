package java.util.stream;

public interface BaseStream<T, S extends BaseStream<T, S>> extends AutoCloseable {
    boolean isParallel();
    S sequential();
    void close();
}

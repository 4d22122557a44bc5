// expect: unsafe

/** Objects come from constants and factories, and a client may downcast them. */
public class StaticFactoryWithBug {
    static final Object ONE = new StaticFactoryWithBug(1);
    private final int size;

    private StaticFactoryWithBug(int size) {
        this.size = size;
    }

    public static Object of(int size) {
        return size >= 0 ? new StaticFactoryWithBug(size) : ONE;
    }

    public int share(int total) {
        return total / size;
    }
}

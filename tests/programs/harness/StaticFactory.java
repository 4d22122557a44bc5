// expect: safe

/** Objects come from constants and factories, and a client may downcast them. */
public class StaticFactory {
    static final Object ONE = new StaticFactory(1);
    private final int size;

    private StaticFactory(int size) {
        this.size = size;
    }

    public static Object of(int size) {
        return size > 0 ? new StaticFactory(size) : ONE;
    }

    public int share(int total) {
        return total / size;
    }
}

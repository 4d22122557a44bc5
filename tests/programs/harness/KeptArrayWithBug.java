// expect: unsafe

/** The client may change an array that it passed. */
public class KeptArrayWithBug {
    private final int[] values;
    private final int first;

    public KeptArrayWithBug(int[] given) {
        if (given.length == 0) throw new IllegalArgumentException();
        values = given;
        first = given[0];
        if (first == 0) throw new IllegalArgumentException();
    }

    public int divide(int x) {
        return x / values[0];
    }
}

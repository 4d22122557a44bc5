// expect: safe

/** The client may change an array that it was handed. */
public class LeakedArray {
    private final int[] cell = {0};

    public int[] contents() {
        return new int[] {cell[0]};
    }

    public void check() {
        assert cell[0] == 0;
    }
}

// expect: unsafe

/** The client may change an array that it was handed. */
public class LeakedArrayWithBug {
    private final int[] cell = {0};

    public int[] contents() {
        return cell;
    }

    public void check() {
        assert cell[0] == 0;
    }
}

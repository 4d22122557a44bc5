// expect: unsafe
// flags: --each
// output: 1 fails
// output: proved   assert
/** The failing store comes after `size` has grown too far, which must not spoil the invariant for the other checks. */
public class EachAfterFailure {
    private final int[] items = new int[2];
    private int size;

    public void push(int x) {
        items[size++] = x;
    }

    public int size() {
        assert size <= 2;
        return size;
    }
}

// expect: unsafe
// flags: --entry EntryMethodWithBug.unchecked

/** Other methods build the receiver of an entry method, but their own failures do not count. */
public class EntryMethodWithBug {
    private int parts = 1;

    public void set(int value) {
        assert value != 7;
        parts = value;
    }

    public int checked(int total) {
        return parts == 0 ? 0 : total / parts;
    }

    public int unchecked(int total) {
        return total / parts;
    }
}

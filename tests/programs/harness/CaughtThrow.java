// expect: safe

/** A client goes on after a throw, and meets the state that it left. */
public class CaughtThrow {
    private int count;

    public void set(int value) {
        if (value < 0) throw new IllegalArgumentException();
        count = value;
    }

    public int get() {
        assert count >= 0;
        return count;
    }
}

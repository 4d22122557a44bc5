// expect: safe

/** An expression that overflows is still a constant. */
public class WrappedConstants {
    static final int WRAPPED = Integer.MAX_VALUE + 1;

    public static void main(String[] args) throws Exception {
        byte small = Integer.MIN_VALUE * 2 + 3;
        assert "is " + WRAPPED + "!" == "is -2147483648!";
        switch (small) {
            case WRAPPED + WRAPPED + 3: return;
            default: assert false;
        }
    }
}

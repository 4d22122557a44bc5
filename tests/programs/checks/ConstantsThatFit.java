// expect: safe
// flags: --check assert,overflow

/** Constants at the edge, casts, shifts, and an overflow that is never evaluated. */
public class ConstantsThatFit {
    public static void main(String[] args) throws Exception {
        long microseconds = 24L * 60 * 60 * 1000 * 1000;
        assert -2147483648 == -Integer.MAX_VALUE - 1 && -9223372036854775808L == Long.MIN_VALUE;
        assert (byte) 200 < 0 && 1 << 31 < 0;
        assert true || Integer.MAX_VALUE + 1 > 0;
        assert (true ? 1 : Integer.MAX_VALUE + 1) == 1;
    }
}

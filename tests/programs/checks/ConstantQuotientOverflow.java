// expect: unsafe
// flags: --check assert,overflow
// output: the arithmetic overflows

/** The only quotient that does not fit. */
public class ConstantQuotientOverflow {
    public static void main(String[] args) throws Exception {
        boolean wraps = true && Integer.MIN_VALUE / -1 < 0;
    }
}

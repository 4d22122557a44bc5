// expect: unsafe
// flags: --check assert,overflow
// output: ConstantFieldOverflow.java:7:32: the arithmetic overflows

/** No initialiser runs for these fields. */
public class ConstantFieldOverflow {
    static final long BEYOND = -Long.MIN_VALUE;
    static final String LABEL = "is " + (BEYOND < 0 ? 1 : 2) + "!";

    public static void main(String[] args) throws Exception {
        System.out.println(LABEL);
    }
}

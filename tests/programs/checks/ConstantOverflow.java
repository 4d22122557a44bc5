// expect: unsafe
// flags: --check assert,overflow
// output: ConstantOverflow.java:8:49: the arithmetic overflows

/** The compiler folds the product, and the conversion after it. */
public class ConstantOverflow {
    public static void main(String[] args) throws Exception {
        long microseconds = 24 * 60 * 60 * 1000 * 1000;
    }
}

// expect: unknown
// flags: --engine search
// output: last bits of a Math function

/** The true value lies almost halfway between two doubles, and Java allows either. */
public class LastBitOfMath {
    public static void main(String[] args) {
        assert Math.exp(1) != 2.718281828459045;
    }
}

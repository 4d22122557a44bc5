// expect: safe
// flags: --engine horn
import org.sosy_lab.sv_benchmarks.Verifier;

/** The sum stays the same, which is easiest to see once overflow is ruled out. */
public class TransferSafe {
    static int pour(int from, int into) {
        return from == 0 ? into : pour(from - 1, into + 1);
    }

    public static void main(String[] args) {
        int from = Verifier.nondetChar(), into = Verifier.nondetChar();
        assert pour(from, into) == from + into;
    }
}

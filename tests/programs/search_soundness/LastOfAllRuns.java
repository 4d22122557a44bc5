// expect: safe
// flags: --engine search
import org.sosy_lab.sv_benchmarks.Verifier;

/** The number of inputs depends on the first, and the odd run is among the last to be enumerated. */
public class LastOfAllRuns {
    public static void main(String[] args) {
        byte first = Verifier.nondetByte();
        byte second = first == -1 ? Verifier.nondetByte() : 0;
        boolean third = second == -1 && Verifier.nondetBoolean();
        assert !third || first + second == -2;
    }
}

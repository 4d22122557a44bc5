// expect: unsafe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** Which inputs a run draws depends on the branches that were merged. */
public class InputsInBranchesBug {
    public static void main(String[] args) {
        int total = 0;
        for (int i = 0; i < 3; i++) {
            if (Verifier.nondetBoolean()) total += Verifier.nondetByte();
            else total += Verifier.nondetString().isEmpty() ? Verifier.nondetChar() : 1;
        }
        assert total != 65535 - 256;
    }
}

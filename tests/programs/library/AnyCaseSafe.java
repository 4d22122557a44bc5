// expect: safe
// flags: --engine horn
import org.sosy_lab.sv_benchmarks.Verifier;

/** Changing the case has a model for every text. */
public class AnyCaseSafe {
    public static void main(String[] args) {
        String line = Verifier.nondetString().toLowerCase().toUpperCase() + ";";
        assert line.length() >= 1;
    }
}

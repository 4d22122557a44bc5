// expect: safe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** The longest printed long has a sign and 19 digits. */
public class PrintedLength {
    public static void main(String[] args) {
        long number = Verifier.nondetLong();
        assert ("" + number).length() <= 20;
    }
}

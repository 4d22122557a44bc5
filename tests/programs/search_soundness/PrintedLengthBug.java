// expect: unsafe
// flags: --engine symbolic
// inputs: -1000000000000000000
import org.sosy_lab.sv_benchmarks.Verifier;

/** The longest printed long has a sign and 19 digits. */
public class PrintedLengthBug {
    public static void main(String[] args) {
        long number = Verifier.nondetLong();
        assert ("" + number).length() <= 19;
    }
}

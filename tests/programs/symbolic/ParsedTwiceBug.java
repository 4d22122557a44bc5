// expect: unsafe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** Parsing gives one result for one text, however long that is. */
public class ParsedTwiceBug {
    public static void main(String[] args) {
        String text = Verifier.nondetString();
        try {
            int first = Integer.parseInt(text);
            assert first == Integer.parseInt(text + "0");
        } catch (Throwable malformed) {
            System.out.println("no number");
        }
    }
}

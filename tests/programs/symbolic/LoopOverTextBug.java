// expect: unsafe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** A summary of the loop covers texts of every length. */
public class LoopOverTextBug {
    public static void main(String[] args) {
        String text = Verifier.nondetString();
        String kept = "";
        int blanks = 0;
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == ' ') blanks++;
            else kept += text.charAt(i);
        }
        assert blanks >= 0 && blanks < 14;
        assert kept != null;
    }
}

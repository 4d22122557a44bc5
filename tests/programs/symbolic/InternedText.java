// expect: safe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** An interned text is the literal with its characters. */
public class InternedText {
    public static void main(String[] args) {
        String text = Verifier.nondetString();
        if (text.intern() != "key") assert !text.equals("key");
    }
}

// expect: safe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** A loop's summary knows which characters a string lacks. */
public class EscapedMarkup {
    static String escape(String text) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '<' ) out.append("&lt;");
            else out.append(c);
        }
        return out.toString();
    }

    public static void main(String[] args) {
        String page = "<p>" + escape(Verifier.nondetString()) + "</p>";
        assert !page.contains("<s");
    }
}

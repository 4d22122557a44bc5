// expect: safe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** A loop's summary knows how a string that only grows at its end begins. */
public class KeptBeginning {
    public static void main(String[] args) {
        String query = "search?";
        while (Verifier.nondetBoolean()) {
            String term = Verifier.nondetString();
            query = query.length() < 30 ? query + term : query + "&" + term;
        }
        assert query.startsWith("search");
    }
}

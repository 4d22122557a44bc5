// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

/** A loop's summary knows how a string that only grows at its end begins. */
public class KeptBeginningBug {
    public static void main(String[] args) {
        String query = "search?";
        while (Verifier.nondetBoolean()) {
            String term = Verifier.nondetString();
            query = query.length() < 30 ? query + term : term + "&" + query;
        }
        assert query.startsWith("search");
    }
}

// expect: safe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** Holds for texts of every length. */
public class AnyText {
    public static void main(String[] args) {
        String user = Verifier.nondetString();
        String host = Verifier.nondetString();
        String address = user + "@" + host;
        int at = address.indexOf("@");
        assert at >= 0 && at <= user.length();
        assert address.endsWith(host);
    }
}

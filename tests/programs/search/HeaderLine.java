// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

public class HeaderLine {
    public static void main(String[] args) {
        String line = Verifier.nondetString();
        int colon = line.indexOf(':');
        if (colon < 0 || !line.substring(0, colon).equals("Content-Length")) return;
        String value = line.substring(colon + 1).trim();
        if (value.startsWith("0x")) assert !value.endsWith("ff");
    }
}

// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

public class UnmodelledClassBesideBug {
    public static void main(String[] args) {
        if (Verifier.nondetBoolean()) new java.util.zip.CRC32();
        assert false;
    }
}

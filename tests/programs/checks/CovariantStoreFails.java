// expect: unsafe
// output: ArrayStoreException
import org.sosy_lab.sv_benchmarks.Verifier;

public class CovariantStoreFails {
    public static void main(String[] args) {
        Object[] cells = Verifier.nondetBoolean() ? new Number[1] : new Object[1];
        cells[0] = "text";
    }
}

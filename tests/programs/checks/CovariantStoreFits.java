// expect: safe
import org.sosy_lab.sv_benchmarks.Verifier;

public class CovariantStoreFits {
    public static void main(String[] args) {
        Object[] cells = Verifier.nondetBoolean() ? new Number[1] : new Object[1];
        cells[0] = Integer.valueOf(1000);
    }
}

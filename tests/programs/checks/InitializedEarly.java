// expect: unsafe
// output: ExceptionInInitializerError
import org.sosy_lab.sv_benchmarks.Verifier;

public class InitializedEarly {
    static int divisor;

    static class Table {
        static int step = 100 / divisor;
    }

    public static void main(String[] args) {
        if (Verifier.nondetBoolean()) divisor = 5;
        assert Table.step == 20;
    }
}

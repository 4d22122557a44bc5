// expect: safe
import org.sosy_lab.sv_benchmarks.Verifier;

public class InitializedLate {
    static int divisor;

    static class Table {
        static int step = 100 / divisor;
    }

    public static void main(String[] args) {
        divisor = 5;
        assert Table.step == 20;
    }
}

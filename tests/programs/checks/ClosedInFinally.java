// expect: safe
import org.sosy_lab.sv_benchmarks.Verifier;

public class ClosedInFinally {
    public static void main(String[] args) {
        int open = 0;
        try {
            try {
                open++;
                int quotient = 10 / Verifier.nondetInt();
            } finally {
                open--;
            }
        } catch (ArithmeticException e) {
            System.out.println("no quotient");
        }
        assert open == 0;
    }
}

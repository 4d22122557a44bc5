// expect: unsafe
// inputs: 0
import org.sosy_lab.sv_benchmarks.Verifier;

public class ClosedOnlyOnSuccess {
    public static void main(String[] args) {
        int open = 0;
        try {
            {
                open++;
                int quotient = 10 / Verifier.nondetInt();
                open--;
            }
        } catch (ArithmeticException e) {
            System.out.println("no quotient");
        }
        assert open == 0;
    }
}

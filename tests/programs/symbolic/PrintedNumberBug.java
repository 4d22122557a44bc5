// expect: unsafe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** The text of a number is exact, and printing it costs nothing. */
public class PrintedNumberBug {
    public static void main(String[] args) {
        int x = Verifier.nondetInt();
        System.out.println("x = " + x + ", a third is " + x / 3.0);
        String digits = Integer.toString(x);
        assert digits.length() <= 10;
        if (digits.equals("-42")) assert x == -42;
    }
}

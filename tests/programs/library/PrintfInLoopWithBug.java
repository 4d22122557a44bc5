// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

public class PrintfInLoopWithBug {
    public static void main(String[] args) {
        int count = Verifier.nondetInt();
        for (int i = 0; i < count; i++) System.out.printf("%3d of %s: %.2f%n", i, "all", i / 2);
    }
}

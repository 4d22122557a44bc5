// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

public class DeepRecursion {
    static int triangle(int n) {
        return n <= 0 ? 0 : n + triangle(n - 1);
    }

    public static void main(String[] args) {
        assert triangle(Verifier.nondetInt()) != 3_126_250;
    }
}

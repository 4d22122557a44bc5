// expect: safe
// flags: --engine horn --heap tracked
import org.sosy_lab.sv_benchmarks.Verifier;

public class BoxesCountedSafe {
    static class Box {
        int value;
    }

    public static void main(String[] args) {
        int n = Verifier.nondetInt();
        Verifier.assume(n > 0 && n < 1000000);
        Box[] boxes = new Box[n];
        for (int i = 0; i < n; i++) boxes[i] = new Box();
        for (int i = 0; i < n; i++) boxes[i].value += i;
        for (int i = 0; i < n; i++) assert boxes[i].value == i;
    }
}

// expect: safe
// flags: --engine horn
import org.sosy_lab.sv_benchmarks.Verifier;

/** A matrix stored row by row in one array. */
public class FlatMatrixSafe {
    public static void main(String[] args) {
        int height = Verifier.nondetInt(), width = Verifier.nondetInt();
        if (height < 1 || height > 5000 || width < 1 || width > 5000) return;
        int[] cells = new int[height * width];
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) cells[row * width + column] = 1;
        }
    }
}

// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

public class MatrixFillUnsafe {
    public static void main(String[] args) {
        int rows = Verifier.nondetInt(), columns = Verifier.nondetInt();
        Verifier.assume(rows > 0 && columns > 0);
        int[][] m = new int[rows][columns];
        for (int r = 0; r < rows; r++) for (int c = r; c < columns; c++) m[r][c] = 7;
        for (int r = 0; r < rows; r++) for (int c = 0; c < columns; c++) assert m[r][c] == 7;
    }
}

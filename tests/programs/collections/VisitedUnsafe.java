// expect: unsafe
import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

public class VisitedUnsafe {
    record Cell(int x, int y) {}

    public static void main(String[] args) {
        Map<Cell, Integer> visits = new HashMap<>();
        int x = 0;
        int y = 0;
        while (Verifier.nondetBoolean()) {
            if (Verifier.nondetBoolean()) x++;
            else y--;
            if (!visits.containsKey(new Cell(x, y))) visits.put(new Cell(y, x), 0);
            visits.put(new Cell(x, y), visits.get(new Cell(x, y)) + 1);
        }
    }
}

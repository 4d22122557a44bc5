// expect: safe
// flags: --engine horn
import org.sosy_lab.sv_benchmarks.Verifier;

/** The proof lists, for each depth, what a recursion adds to a counter. */
public class CallCountSafe {
    static int visits;

    static void visit(int depth) {
        visits++;
        if (depth == 0) return;
        visit(depth - 1);
        visit(depth - 1);
    }

    public static void main(String[] args) {
        int depth = Verifier.nondetInt();
        if (depth < 0 || depth > 25) return;
        visit(depth);
        assert visits != 1000;
    }
}

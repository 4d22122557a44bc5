// expect: unsafe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** A call that has an effect must run again, though its arguments are the same. */
public class CountedCallsBug {
    static int calls;

    static void count() {
        calls++;
    }

    static int descend(int depth) {
        if (depth == 0) count();
        return depth == 0 ? 1 : descend(depth - 1) + descend(depth - 1);
    }

    public static void main(String[] args) {
        int depth = Verifier.nondetInt();
        Verifier.assume(depth >= 0 && depth <= 5);
        descend(depth);
        assert calls < 32;
    }
}

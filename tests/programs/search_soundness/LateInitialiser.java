// expect: safe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** A class that is first used in a late round runs its initialiser there. */
public class LateInitialiser {
    static int mark;

    static class Late {
        static {
            mark = 1;
        }

        static void touch() {}
    }

    public static void main(String[] args) {
        int rounds = Verifier.nondetInt();
        for (int i = 0; i < rounds; i++) {
            if (i == 400) Late.touch();
        }
        assert mark != 2;
    }
}

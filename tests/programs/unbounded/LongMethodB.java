// expect: unsafe
// flags: --engine horn --heap class
import org.sosy_lab.sv_benchmarks.Verifier;

/** Inlining makes `main` so long that its clauses are cut at narrow joins, which pass their ranges on. */
public class LongMethodB {
    static int check(int x) {
        assert x < 100_000;
        return x + 1;
    }

    static int checkSeven(int x) {
        return check(check(check(check(check(check(check(x)))))));
    }

    static int checkFortyTwo(int x) {
        return checkSeven(checkSeven(checkSeven(checkSeven(checkSeven(checkSeven(x))))));
    }

    static int step(int sum, int by) {
        return by > 0 ? sum + 1 : sum;
    }

    static int fiveSteps(int sum, int by) {
        return step(step(step(step(step(sum, by), by + 1), by + 2), by + 3), by + 4);
    }

    public static void main(String[] args) {
        int by = Verifier.nondetShort();
        int sum = fiveSteps(fiveSteps(0, by), by + 5);
        assert sum <= 9;
        checkFortyTwo(checkFortyTwo(checkFortyTwo(checkFortyTwo(checkFortyTwo(checkFortyTwo(by))))));
    }
}

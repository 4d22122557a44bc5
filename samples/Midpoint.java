// expect: unsafe

import org.sosy_lab.sv_benchmarks.Verifier;

/**
 * The midpoint of a binary search, which wraps around for large bounds. Verifier marks the inputs. To get Java source
 * that fails on a JVM: jhorn verify Midpoint.java --replay out
 */
public class Midpoint {
    static int between(int low, int high) {
        int middle = (low + high) / 2;
        assert low <= middle && middle <= high;
        return middle;
    }

    public static void main(String[] args) {
        int low = Verifier.nondetInt();
        int high = Verifier.nondetInt();
        Verifier.assume(0 <= low && low <= high);
        between(low, high);
    }
}

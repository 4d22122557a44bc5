// expect: unknown
// flags: --engine search
// output: last bits of a Math function

/** This holds on a JVM, which misses the nearest double though the true value is far from halfway. */
public class LastBitOfNearResult {
    public static void main(String[] args) {
        assert Math.atan2(1, 9) == 0.11065722117389563;
    }
}

// expect: unknown
// output: the client tries only one

/** What holds for one Comparable need not hold for all. */
public class SampledBound {
    public static <T extends Comparable<T>> void order(T a, T b) {
        assert (a.compareTo(b) == 0) == a.equals(b);
    }
}

// expect: unknown
// flags: --engine search
// output: last bits of a Math function

/** The sum is a neighbour of what the C library gives, and may be what a JVM gives. */
public class LastBitOfSum {
    public static void main(String[] args) {
        double sum = 0;
        for (int i = 1; i < 100; i++) sum += Math.log(i);
        assert sum == 359.13420536957545;
    }
}

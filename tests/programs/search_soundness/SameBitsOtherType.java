// expect: safe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** Two arrays get the same number at the same index, and keep their own element types. */
public class SameBitsOtherType {
    public static void main(String[] args) {
        int index = Verifier.nondetInt();
        Verifier.assume(0 <= index && index < 999);
        int[] narrow = new int[999];
        long[] wide = new long[999];
        narrow[index] = 1;
        wide[index] = 1;
        assert (narrow[777] << 40) <= 256 && (wide[777] << 40) != 256;
    }
}

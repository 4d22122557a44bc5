// expect: unsafe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** Two variables that a loop assigns may come to name one String. */
public class SharedStringBug {
    public static void main(String[] args) {
        String first = "a";
        String second = "b";
        for (int round = 0; Verifier.nondetBoolean(); round++) {
            first = first + round;
            second = round == 20 ? first : second + "c";
        }
        assert first != second;
    }
}

// expect: safe
// flags: --engine horn
import org.sosy_lab.sv_benchmarks.Verifier;

/** A remainder by a variable has the sign of its dividend and is smaller than its divisor. */
public class RemainderSafe {
    public static void main(String[] args) {
        int hash = Verifier.nondetInt(), size = Verifier.nondetInt();
        if (size <= 0) return;
        int slot = (hash & Integer.MAX_VALUE) % size;
        assert 0 <= slot && slot < size;
    }
}

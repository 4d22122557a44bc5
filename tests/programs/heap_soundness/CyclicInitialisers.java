// expect: safe
// flags: --engine horn --heap class
import org.sosy_lab.sv_benchmarks.Verifier;

/** What two initialisers see of each other depends on which class is used first. */
public class CyclicInitialisers {
    static class Base {
        static int a = Derived.b + 1;
    }

    static class Derived extends Base {
        static int b = 5;
    }

    public static void main(String[] args) {
        if (Verifier.nondetBoolean()) System.out.println(Derived.b);
        assert Base.a == 6 || Base.a == 1;
    }
}

// expect: unsafe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** A write through a reference that may be either of two objects. */
public class EitherObjectBug {
    static class Shape {
        int size;

        int area() {
            return size * size;
        }
    }

    static class Line extends Shape {
        int area() {
            return 0;
        }
    }

    public static void main(String[] args) {
        Shape square = new Shape();
        Shape line = new Line();
        Shape written = Verifier.nondetBoolean() ? square : line;
        Shape read = Verifier.nondetBoolean() ? square : Verifier.nondetInt() == 77 ? null : line;
        written.size = 3;
        assert read.area() == (read == written && read == square ? 9 : 0);
    }
}

// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

public class NarrowAngle {
    public static void main(String[] args) {
        double angle = Verifier.nondetDouble();
        double speed = Verifier.nondetDouble();
        Verifier.assume(angle > 0 && angle < 1.5 && speed > 10 && speed < 50);
        double range = speed * speed * Math.sin(2 * angle) / 9.81;
        double height = Math.pow(speed * Math.sin(angle), 2) / 19.62;
        assert Math.abs(range - 120) > 1e-6 || height < 40;
    }
}

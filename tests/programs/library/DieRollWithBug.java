// expect: unsafe
// no-replay: the generator has no seed
import java.util.Random;

public class DieRollWithBug {
    public static void main(String[] args) {
        int roll = new Random().nextInt(6) + 1;
        assert roll >= 1 && roll < 6;
    }
}

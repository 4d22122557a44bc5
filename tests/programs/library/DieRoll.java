// expect: safe
import java.util.Random;

public class DieRoll {
    public static void main(String[] args) {
        int roll = new Random().nextInt(6) + 1;
        assert roll >= 1 && roll <= 6;
    }
}

// expect: unsafe
// no-replay: the order varies between runs
import java.util.Set;

public class OrderOfSetOfWithBug {
    public static void main(String[] args) {
        int first = Set.of(1, 2, 3).iterator().next();
        assert first >= 1 && first < 3;
    }
}

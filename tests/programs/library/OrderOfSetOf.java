// expect: safe
import java.util.Set;

public class OrderOfSetOf {
    public static void main(String[] args) {
        int first = Set.of(1, 2, 3).iterator().next();
        assert first >= 1 && first <= 3;
    }
}

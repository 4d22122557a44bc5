// expect: safe
import java.util.*;

public class ComparedBoxSafe {
    public static void main(String[] args) {
        List<Integer> ranks = new ArrayList<>();
        ranks.add(1);
        assert Objects.compare(1, 2, (x, y) -> 1) == 1;
    }
}

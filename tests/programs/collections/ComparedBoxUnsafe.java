// expect: unsafe
import java.util.*;

public class ComparedBoxUnsafe {
    public static void main(String[] args) {
        List<Integer> ranks = new ArrayList<>();
        ranks.add(1);
        assert Objects.compare(1, 1, (x, y) -> 1) == 1;
    }
}

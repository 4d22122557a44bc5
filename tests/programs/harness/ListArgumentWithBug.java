// expect: unsafe
import java.util.List;

/** A list argument has any size. */
public class ListArgumentWithBug {
    public static void last(List<Integer> values) {
        assert values.size() != 0;
    }
}

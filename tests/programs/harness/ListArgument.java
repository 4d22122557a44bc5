// expect: safe
import java.util.List;

/** A list argument has any size. */
public class ListArgument {
    public static void last(List<Integer> values) {
        if (values.isEmpty()) throw new IllegalArgumentException();
        assert values.size() != 0;
    }
}

// expect: safe
import java.util.Optional;
import java.util.TreeMap;

/** A map keeps its comparator, also inside an optional. */
public class SortedInOptional {
    public static Optional<TreeMap<String, String>> index() {
        TreeMap<String, String> index = new TreeMap<>();
        index.put("a", "b");
        return Optional.of(index);
    }
}

// expect: unknown
// output: the client cannot run the code of yours behind
import java.util.Optional;
import java.util.TreeMap;

/** A map keeps its comparator, also inside an optional. */
public class SortedInOptionalWithBug {
    public static Optional<TreeMap<String, String>> index() {
        TreeMap<String, String> index = new TreeMap<>((a, b) -> a.charAt(0) - b.charAt(0));
        index.put("a", "b");
        return Optional.of(index);
    }
}

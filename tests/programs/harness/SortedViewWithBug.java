// expect: unknown
// output: the client cannot run the code of yours behind
import java.util.Comparator;
import java.util.Set;
import java.util.TreeSet;

/** A search in a tree runs the user's comparator. */
public class SortedViewWithBug {
    private final Comparator<String> byInitial = Comparator.comparingInt(name -> name.charAt(0));

    public Set<String> names() {
        Set<String> names = new TreeSet<>(byInitial);
        names.add("a");
        return names;
    }
}

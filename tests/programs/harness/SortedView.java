// expect: safe
import java.util.Comparator;
import java.util.Set;
import java.util.TreeSet;

/** A search in a tree runs the user's comparator. */
public class SortedView {
    private final Comparator<String> byInitial = Comparator.comparingInt(name -> name.charAt(0));

    public Set<String> names() {
        Set<String> names = new TreeSet<>();
        names.add("a");
        return names;
    }
}

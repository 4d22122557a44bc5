// expect: safe
import java.util.Collections;
import java.util.Comparator;

/** A comparator of the JDK passes hashCode on to the one that it wraps. */
public class ReversedComparator {
    public static Comparator<String> order(int seed) {
        return Collections.reverseOrder(new Comparator<String>() {
            public int compare(String left, String right) { return 0; }
            public int hashCode() { return seed; }
        });
    }
}

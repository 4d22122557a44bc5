// expect: safe
import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;

/** An iterator of the JDK may walk the user's list. */
public class WrappedIterator {
    public static Iterator<String> words() {
        List<String> own = new AbstractList<>() {
            public int size() { return 1; }

            public String get(int index) {
                assert index > 0;
                return "";
            }
        };
        return List.of("a").iterator();
    }
}

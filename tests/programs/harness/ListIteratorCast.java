// expect: safe
import java.util.Iterator;
import java.util.ListIterator;

/** An anonymous iterator may have more methods than the type that it is handed out as. */
public class ListIteratorCast {
    public static Iterator<String> words() {
        return new Iterator<String>() {
            public boolean hasNext() { return false; }
            public String next() { return ""; }
            public boolean hasPrevious() { return 1 / nextIndex() > 0; }
            public String previous() { return ""; }
            public int nextIndex() { return 0; }
            public int previousIndex() { return -1; }
            public void remove() {}
            public void set(String word) {}
            public void add(String word) {}
        };
    }
}

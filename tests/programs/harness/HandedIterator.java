// expect: safe
import java.util.Iterator;

/** The client reaches a class that it cannot name through an interface. */
public class HandedIterator implements Iterable<Integer> {
    public Iterator<Integer> iterator() {
        return new Iterator<>() {
            private int left = 2;

            public boolean hasNext() {
                assert left >= 0;
                return left > 0;
            }

            public Integer next() {
                if (left == 0) throw new IllegalStateException();
                left--;
                return 0;
            }
        };
    }
}

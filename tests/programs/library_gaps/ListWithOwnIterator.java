// expect: unknown
// output: an iterator of its own
import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.RandomAccess;

/** A stream takes the elements of a RandomAccess list by `get`, so this fails on a JVM. */
public class ListWithOwnIterator extends AbstractList<Integer> implements RandomAccess {
    public int size() { return 1; }
    public Integer get(int index) { return 1; }
    public Iterator<Integer> iterator() { return List.of(2).iterator(); }

    public static void main(String[] args) {
        assert new ListWithOwnIterator().stream().findFirst().get() == 2;
    }
}

// expect: safe
import java.util.*;

/** A stream takes the elements of a RandomAccess list by `get`. */
public class StreamByIndex extends AbstractList<Integer> implements RandomAccess {
    public int size() { return 1; }
    public Integer get(int index) { return 1; }
    public Iterator<Integer> iterator() { return List.of(2).iterator(); }

    public static void main(String[] args) {
        assert new StreamByIndex().stream().findFirst().get() == 1;
    }
}

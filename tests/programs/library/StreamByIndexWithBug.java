// expect: unsafe
import java.util.*;

/** A stream takes the elements of a RandomAccess list by `get`. */
public class StreamByIndexWithBug extends AbstractList<Integer> implements RandomAccess {
    public int size() { return 1; }
    public Integer get(int index) { return 1; }
    public Iterator<Integer> iterator() { return List.of(2).iterator(); }

    public static void main(String[] args) {
        assert new StreamByIndexWithBug().stream().findFirst().get() == 2;
    }
}

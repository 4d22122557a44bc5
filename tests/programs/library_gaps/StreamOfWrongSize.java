// expect: unknown
// output: does not have its size
import java.util.*;

/** On a JVM `toList` throws, since it gets more elements than it was promised. */
public class StreamOfWrongSize extends AbstractCollection<Integer> {
    public int size() { return 1; }
    public Iterator<Integer> iterator() { return List.of(1, 2).iterator(); }

    public static void main(String[] args) {
        assert new StreamOfWrongSize().stream().toList().size() == 2;
    }
}

// expect: safe
import java.util.*;

/** Without a spliterator of its own, a collection streams what it iterates. */
public class StreamOfOwnCollection {
    static class Bag extends AbstractCollection<Integer> {
        public Iterator<Integer> iterator() { return List.of(1).iterator(); }
        public int size() { return 1; }
    }

    public static void main(String[] args) throws Exception {
        assert Collections.unmodifiableCollection(new Bag()).stream().findFirst().get() == 1;
    }
}

// expect: unknown
// output: overrides its access has no model
import java.util.*;

/** The JDK streams what the spliterator gives, also from an interface and through a view. */
public class OwnSpliterator {
    interface Hollow extends Collection<Integer> {
        default Spliterator<Integer> spliterator() { return Spliterators.emptySpliterator(); }
    }

    static class Bag extends AbstractCollection<Integer> implements Hollow {
        public Iterator<Integer> iterator() { return List.of(1).iterator(); }
        public int size() { return 1; }
    }

    public static void main(String[] args) throws Exception {
        assert Collections.unmodifiableCollection(new Bag()).stream().count() == 1;
    }
}

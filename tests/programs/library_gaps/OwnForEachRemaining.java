// expect: unknown
// output: this class overrides
import java.util.*;

/** A stream calls `forEachRemaining`, so this holds on a JVM. */
public class OwnForEachRemaining implements Iterator<Integer> {
    private boolean isDone;

    public boolean hasNext() { return !isDone; }
    public void forEachRemaining(java.util.function.Consumer<? super Integer> action) {}

    public Integer next() {
        isDone = true;
        return 1;
    }

    public static void main(String[] args) {
        Iterable<Integer> once = OwnForEachRemaining::new;
        assert java.util.stream.StreamSupport.stream(once.spliterator(), false).count() == 0;
    }
}

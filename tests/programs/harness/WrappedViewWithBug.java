// expect: unknown
// output: the client cannot run the code of yours behind
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A view of the JDK may have the user's list behind it. */
public class WrappedViewWithBug {
    private final int[] data = {1};
    private final List<Integer> own = new AbstractList<>() {
        public int size() { return data.length + 1; }
        public Integer get(int index) { return data[index]; }
    };

    public List<Integer> view() {
        return Collections.unmodifiableList(own);
    }
}

// expect: unsafe

import java.util.ArrayList;
import java.util.List;

/** Safe with one object, but it can hand out a second one with the same list. */
public class SharedByResult {
    private final List<String> names;
    private boolean hasAdded;

    public SharedByResult() {
        this(new ArrayList<>());
    }

    private SharedByResult(List<String> names) {
        this.names = names;
    }

    public SharedByResult view() {
        return new SharedByResult(names);
    }

    public void add() {
        if (!hasAdded) names.add("one");
        hasAdded = true;
        assert names.size() == 1;
    }
}

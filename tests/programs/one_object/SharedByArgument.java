// expect: unsafe

import java.util.ArrayList;
import java.util.List;

/** Safe with one object, but one can be given another. */
public class SharedByArgument {
    private final List<String> names = new ArrayList<>();

    public void add() {
        if (names.isEmpty()) names.add("one");
    }

    public void check(SharedByArgument other) {
        assert other.names.size() == names.size();
    }
}

// expect: unsafe

import java.util.ArrayList;
import java.util.List;

/** Safe with one object, but all of them add to one list. */
public class SharedByStatic {
    private static final List<String> NAMES = new ArrayList<>();

    public SharedByStatic() {
        NAMES.add("one");
    }

    public void check() {
        assert NAMES.size() == 1;
    }
}

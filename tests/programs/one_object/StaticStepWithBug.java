// expect: unsafe

import java.util.ArrayList;
import java.util.List;

/** A static method counts even though no object can be made. */
public class StaticStepWithBug {
    public StaticStepWithBug() {
        throw new UnsupportedOperationException();
    }

    public static int only(int index) {
        List<String> names = new ArrayList<>();
        names.add("one");
        return index < 0 || index > 1 ? 0 : names.get(index).length();
    }
}

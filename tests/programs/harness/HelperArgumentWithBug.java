// expect: unsafe

/** Arguments of the user's other classes are built by their own methods and subclasses. */
public class HelperArgumentWithBug {
    public static int share(HelperArgumentWithBugPart part) {
        return 100 / part.weight();
    }
}

abstract class HelperArgumentWithBugPart {
    abstract int weight();
}

class HelperArgumentWithBugLoad extends HelperArgumentWithBugPart {
    private int weight = 1;

    void set(int value) {
        if (value >= 0) weight = value;
    }

    int weight() {
        return weight;
    }
}

// expect: safe

/** Arguments of the user's other classes are built by their own methods and subclasses. */
public class HelperArgument {
    public static int share(HelperArgumentPart part) {
        return 100 / part.weight();
    }
}

abstract class HelperArgumentPart {
    abstract int weight();
}

class HelperArgumentLoad extends HelperArgumentPart {
    private int weight = 1;

    void set(int value) {
        if (value > 0) weight = value;
    }

    int weight() {
        return weight;
    }
}

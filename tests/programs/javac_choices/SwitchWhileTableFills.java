// expect: unknown
// output: while javac's table for it is being filled
public class SwitchWhileTableFills {
    static int weight(FilledLate size) {
        switch (size) {
            case SMALL: return 1;
            default: return 2;
        }
    }

    public static void main(String[] args) {
        try {
            weight(null);
        } catch (NullPointerException expected) {
            return;
        }
    }
}

enum FilledLate {
    SMALL;

    static final int WEIGHT = SwitchWhileTableFills.weight(SMALL);
}

// expect: safe
public class EarlyValueOf {
    static boolean refused;

    enum Step {
        FIRST, SECOND;

        Step() {
            try {
                valueOf("FIRST");
            } catch (IllegalArgumentException e) {
                refused = true;
            }
        }
    }

    public static void main(String[] args) {
        Step step = Step.SECOND;
        assert refused;
    }
}

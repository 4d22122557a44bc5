// expect: unknown
// output: is a new string has no model
public class JoinedTwice {
    static final String NOTHING = "";

    static Object text(float value) {
        return NOTHING + value + NOTHING;
    }

    public static void main(String[] args) {
        assert text(Float.NaN) != text(Float.NaN);
    }
}

// expect: unsafe
// flags: --engine horn --heap site

/** An initialiser that reads another class must run at its first use, not at the start. */
public class LateInitialiserWithBug {
    static int setting;

    static class Copy {
        static int value = setting;
    }

    public static void main(String[] args) {
        setting = 7;
        assert Copy.value == 0;
    }
}

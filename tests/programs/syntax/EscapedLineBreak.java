// expect: safe

/** A Unicode escape can end a comment, unless its backslash is itself escaped. */
public class EscapedLineBreak {
    public static void main(String[] args) {
        int x = 1; // \\u000A x = 2;
        assert x == 1;
    }
}

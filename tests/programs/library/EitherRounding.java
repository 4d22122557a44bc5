// expect: safe

/** Rounding decides between 3 and 4, and both pass. */
public class EitherRounding {
    public static void main(String[] args) {
        int levels = (int) Math.ceil(Math.log(125) / Math.log(5));
        assert levels <= 4;
    }
}

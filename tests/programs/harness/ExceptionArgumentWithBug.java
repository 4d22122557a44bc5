// expect: unsafe

/** An argument of a library type may be of any subtype that the code tests for. */
public class ExceptionArgumentWithBug {
    public static void report(Exception cause) {
        if (cause instanceof IllegalStateException) assert false;
    }
}

// expect: safe

/** An argument of a library type may be of any subtype that the code tests for. */
public class ExceptionArgument {
    public static void report(Exception cause) {
        if (cause instanceof IllegalStateException) assert cause instanceof RuntimeException;
    }
}

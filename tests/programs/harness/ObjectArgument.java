// expect: safe

/** An argument of type Object may be of any class that the code tests for. */
public class ObjectArgument {
    public static void take(Object value) {
        if (value instanceof Long) assert !(value instanceof String);
    }
}

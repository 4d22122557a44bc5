// expect: unsafe

/** An argument of type Object may be of any class that the code tests for. */
public class ObjectArgumentWithBug {
    public static void take(Object value) {
        if (value instanceof Long) assert false;
    }
}

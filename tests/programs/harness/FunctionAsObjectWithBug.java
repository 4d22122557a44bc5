// expect: unknown
// output: handed as an Object

/** A type that the client only passes does not cover a lambda that is handed out as an Object. */
public class FunctionAsObjectWithBug {
    public static void ignore(Runnable task) {}

    public static Object task() {
        Runnable task = () -> { assert false; };
        return task;
    }
}

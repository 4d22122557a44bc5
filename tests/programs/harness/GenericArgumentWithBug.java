// expect: unsafe

/** The client respects type arguments, so no cast fails. */
public class GenericArgumentWithBug {
    public static final class Box<T> {
        private T value;

        public void set(T given) {
            value = given;
        }
    }

    public static int length(Box<String> box) {
        return box.value.length();
    }
}

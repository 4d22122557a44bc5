// expect: unsafe

/** An argument is null only where it is marked. */
public class NullableArgumentWithBug {
    @interface Nullable {}

    public static int length(String always, @Nullable String maybe) {
        return always.length() | maybe.length();
    }
}

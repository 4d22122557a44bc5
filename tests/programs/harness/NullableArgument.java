// expect: safe

/** An argument is null only where it is marked. */
public class NullableArgument {
    @interface Nullable {}

    public static int length(String always, @Nullable String maybe) {
        if (maybe == null) return always.length();
        return always.length() | maybe.length();
    }
}

package jhorn.internal;

/**
 * The first string to be interned with some text becomes the pool's own, unless the pool has that text already. That
 * cannot be known: the JDK puts texts there, and a literal enters when it is first used. So the pool takes another
 * string, and whether the two are one is in doubt.
 */
public final class StringPool {
    /** What `new String` copied last, so a literal that has been used. */
    public static String lastCopied;
    private static StringPool newest;

    private final String given;
    private final String pooled;
    private final StringPool older;

    private StringPool(String given, String pooled, StringPool older) {
        this.given = given;
        this.pooled = pooled;
        this.older = older;
    }

    public static String intern(String text) {
        String pooled = Native.intern(Text.copy(text));
        for (StringPool call = newest; call != null; call = call.older) {
            if (call.pooled == pooled) return pooled;
        }
        boolean isSure = pooled == text || pooled == lastCopied;
        newest = new StringPool(isSure ? null : text, pooled, newest);
        return pooled;
    }

    /**
     * The language promises a new string for `"" + flag`, but OpenJDK gives that of String.valueOf, which for these
     * texts is the pool's. The text alone decides, so that concatenation has nothing to record.
     */
    static boolean mayBeOneJoin(Object left, Object right) {
        if (left == right || !(left instanceof String text) || !(right instanceof String other)) return false;
        return Native.stringEquals(text, other)
            && Native.stringEquals(text, "true") | Native.stringEquals(text, "false") | Native.stringEquals(text, "NaN")
                | Native.stringEquals(text, "0.0") | Native.stringEquals(text, "-0.0")
                | Native.stringEquals(text, "Infinity") | Native.stringEquals(text, "-Infinity");
    }

    static boolean areInDoubt(Object left, Object right) {
        for (StringPool call = newest; call != null; call = call.older) {
            if (call.given == left & call.pooled == right | call.given == right & call.pooled == left) return true;
        }
        return false;
    }
}

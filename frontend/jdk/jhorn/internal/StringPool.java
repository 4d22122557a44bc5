package jhorn.internal;

/**
 * The intrinsic's pool holds the program's literals from the start. On a JVM a literal enters it when first used, so a
 * string that is interned sooner becomes that literal. Where that may have happened, the two are in doubt.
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

    /** Whether the JVM's pool holds this text already, for instance as a literal of the JDK, is an input. */
    public static String intern(String text) {
        String offered = Native.inputBoolean() ? Text.copy(text) : text;
        String pooled = Native.intern(offered);
        for (StringPool call = newest; call != null; call = call.older) {
            if (call.pooled == pooled) return pooled;
        }
        boolean isSure = pooled == offered || pooled == text || pooled == lastCopied;
        newest = new StringPool(isSure ? null : text, pooled, newest);
        return pooled;
    }

    static boolean areInDoubt(Object left, Object right) {
        for (StringPool call = newest; call != null; call = call.older) {
            if (call.given == left & call.pooled == right | call.given == right & call.pooled == left) return true;
        }
        return false;
    }
}

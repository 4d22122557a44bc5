package jhorn.internal;

public final class Unicode {
    private Unicode() {}

    public static int type(int c) { throw missing(); }
    public static int flags(int c) { throw missing(); }
    public static int digit(int c) { throw missing(); }
    public static int lower(int c) { throw missing(); }
    public static int upper(int c) { throw missing(); }
    public static String upperText(char c) { throw missing(); }

    private static Error missing() { return Native.unsupported("a character beyond ASCII has no model here"); }
}

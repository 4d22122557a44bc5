package jhorn.internal;

public final class Clock {
    private static boolean started;
    private static long origin;
    private static long elapsed;

    private Clock() {}

    /** The wall clock may be set back at any time. */
    public static long millis() { return Native.inputLong(); }

    /** Starts anywhere, and never goes back. */
    public static long nanos() {
        if (started) elapsed += Inputs.longIn(0, Long.MAX_VALUE - elapsed);
        else origin = Native.inputLong();
        started = true;
        return origin + elapsed;
    }
}

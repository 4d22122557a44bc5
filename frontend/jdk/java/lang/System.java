package java.lang;

import java.io.InputStream;
import java.io.PrintStream;
import jhorn.internal.ArrayCopy;
import jhorn.internal.Clock;
import jhorn.internal.IdentityHash;
import jhorn.internal.Native;
import jhorn.internal.StandardInput;

public final class System {
    public static final InputStream in = new StandardInput();
    public static final PrintStream out = PrintStream.$console(1);
    public static final PrintStream err = PrintStream.$console(2);

    private System() {}

    public static void exit(int status) { throw Native.halt(); }
    public static void gc() {}
    public static String lineSeparator() { return LineSeparator.TEXT; }
    public static int identityHashCode(Object object) { return object == null ? 0 : IdentityHash.ofAny(object); }
    public static long currentTimeMillis() { return Clock.millis(); }
    public static long nanoTime() { return Clock.nanos(); }

    public static void arraycopy(Object source, int from, Object target, int to, int count) {
        ArrayCopy.copy(source, from, target, to, count);
    }

    /** It is no literal. */
    private static final class LineSeparator {
        static final String TEXT = Native.charToString('\n');
    }
}

package java.lang;

import jhorn.internal.Native;

/** There is one thread, which nothing interrupts. */
public class Thread implements Runnable {
    public Thread() { throw Native.unsupported("threads have no model"); }

    public static void sleep(long millis) throws InterruptedException {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
    }

    public native void run();
}

package org.sosy_lab.sv_benchmarks;

import jhorn.internal.Native;

public final class Verifier {
    public static void assume(boolean condition) { Native.assume(condition); }
    public static boolean nondetBoolean() { return Native.verifierBoolean(); }
    public static byte nondetByte() { return Native.verifierByte(); }
    public static char nondetChar() { return Native.verifierChar(); }
    public static short nondetShort() { return Native.verifierShort(); }
    public static int nondetInt() { return Native.verifierInt(); }
    public static long nondetLong() { return Native.verifierLong(); }
    public static float nondetFloat() { return Native.verifierFloat(); }
    public static double nondetDouble() { return Native.verifierDouble(); }
    public static String nondetString() { return Native.verifierString(); }
}

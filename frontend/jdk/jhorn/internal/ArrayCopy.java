package jhorn.internal;

/** System.arraycopy, once for each type of element. */
public final class ArrayCopy {
    private ArrayCopy() {}

    public static void copy(Object source, int from, Object target, int to, int count) {
        if (source == null || target == null) throw new NullPointerException();
        if (source instanceof Object[] && target instanceof Object[]) {
            copy((Object[]) source, from, (Object[]) target, to, count);
        } else if (source instanceof int[] && target instanceof int[]) {
            copy((int[]) source, from, (int[]) target, to, count);
        } else if (source instanceof long[] && target instanceof long[]) {
            copy((long[]) source, from, (long[]) target, to, count);
        } else if (source instanceof double[] && target instanceof double[]) {
            copy((double[]) source, from, (double[]) target, to, count);
        } else if (source instanceof char[] && target instanceof char[]) {
            copy((char[]) source, from, (char[]) target, to, count);
        } else if (source instanceof byte[] && target instanceof byte[]) {
            copy((byte[]) source, from, (byte[]) target, to, count);
        } else if (source instanceof boolean[] && target instanceof boolean[]) {
            copy((boolean[]) source, from, (boolean[]) target, to, count);
        } else if (source instanceof short[] && target instanceof short[]) {
            copy((short[]) source, from, (short[]) target, to, count);
        } else if (source instanceof float[] && target instanceof float[]) {
            copy((float[]) source, from, (float[]) target, to, count);
        } else {
            throw Checks.unworded(new ArrayStoreException());
        }
    }

    public static void copy(Object[] source, int from, Object[] target, int to, int count) {
        check("object array", source.length, from, target.length, to, count);
        if (source == target && from < to) {
            for (int i = count - 1; i >= 0; i--) target[to + i] = source[from + i];
            return;
        }
        for (int i = 0; i < count; i++) {
            if (!Native.canStore(target, source[from + i])) throw Checks.unworded(new ArrayStoreException());
            target[to + i] = source[from + i];
        }
    }

    public static void copy(int[] source, int from, int[] target, int to, int count) {
        check("int", source.length, from, target.length, to, count);
        if (from >= to) for (int i = 0; i < count; i++) target[to + i] = source[from + i];
        else for (int i = count - 1; i >= 0; i--) target[to + i] = source[from + i];
    }

    public static void copy(long[] source, int from, long[] target, int to, int count) {
        check("long", source.length, from, target.length, to, count);
        if (from >= to) for (int i = 0; i < count; i++) target[to + i] = source[from + i];
        else for (int i = count - 1; i >= 0; i--) target[to + i] = source[from + i];
    }

    public static void copy(double[] source, int from, double[] target, int to, int count) {
        check("double", source.length, from, target.length, to, count);
        if (from >= to) for (int i = 0; i < count; i++) target[to + i] = source[from + i];
        else for (int i = count - 1; i >= 0; i--) target[to + i] = source[from + i];
    }

    public static void copy(char[] source, int from, char[] target, int to, int count) {
        check("char", source.length, from, target.length, to, count);
        if (from >= to) for (int i = 0; i < count; i++) target[to + i] = source[from + i];
        else for (int i = count - 1; i >= 0; i--) target[to + i] = source[from + i];
    }

    public static void copy(byte[] source, int from, byte[] target, int to, int count) {
        check("byte", source.length, from, target.length, to, count);
        if (from >= to) for (int i = 0; i < count; i++) target[to + i] = source[from + i];
        else for (int i = count - 1; i >= 0; i--) target[to + i] = source[from + i];
    }

    public static void copy(boolean[] source, int from, boolean[] target, int to, int count) {
        check("boolean", source.length, from, target.length, to, count);
        if (from >= to) for (int i = 0; i < count; i++) target[to + i] = source[from + i];
        else for (int i = count - 1; i >= 0; i--) target[to + i] = source[from + i];
    }

    public static void copy(short[] source, int from, short[] target, int to, int count) {
        check("short", source.length, from, target.length, to, count);
        if (from >= to) for (int i = 0; i < count; i++) target[to + i] = source[from + i];
        else for (int i = count - 1; i >= 0; i--) target[to + i] = source[from + i];
    }

    public static void copy(float[] source, int from, float[] target, int to, int count) {
        check("float", source.length, from, target.length, to, count);
        if (from >= to) for (int i = 0; i < count; i++) target[to + i] = source[from + i];
        else for (int i = count - 1; i >= 0; i--) target[to + i] = source[from + i];
    }

    private static void check(String type, int sourceLength, int from, int targetLength, int to, int count) {
        if (from < 0) throw outside("source index ", from, type, sourceLength);
        if (to < 0) throw outside("destination index ", to, type, targetLength);
        if (count < 0) throw new ArrayIndexOutOfBoundsException("arraycopy: length " + count + " is negative");
        if (count > sourceLength - from) throw outside("last source index ", (long) from + count, type, sourceLength);
        if (count > targetLength - to) throw outside("last destination index ", (long) to + count, type, targetLength);
    }

    private static RuntimeException outside(String what, long index, String type, int length) {
        String array = type + "[" + length + "]";
        return new ArrayIndexOutOfBoundsException("arraycopy: " + what + index + " out of bounds for " + array);
    }
}

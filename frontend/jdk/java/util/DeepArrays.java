package java.util;

import jhorn.internal.Text;

/** The methods of Arrays that look into nested arrays. */
final class DeepArrays {
    private DeepArrays() {}

    /** `path` holds the arrays that enclose the value. */
    static String text(Object value, ArrayList<Object> path) {
        if (!(value instanceof Object[])) return flatText(value);
        if (path.contains(value)) return "[...]";
        Object[] array = (Object[]) value;
        path.add(array);
        String text = "[";
        for (int i = 0; i < array.length; i++) text += (i == 0 ? "" : ", ") + text(array[i], path);
        path.remove(path.size() - 1);
        return text + "]";
    }

    static boolean equal(Object x, Object y) {
        if (x == y || x == null || y == null) return x == y;
        if (x instanceof int[] && y instanceof int[]) return Arrays.equals((int[]) x, (int[]) y);
        if (x instanceof long[] && y instanceof long[]) return Arrays.equals((long[]) x, (long[]) y);
        if (x instanceof double[] && y instanceof double[]) return Arrays.equals((double[]) x, (double[]) y);
        if (x instanceof char[] && y instanceof char[]) return Arrays.equals((char[]) x, (char[]) y);
        if (x instanceof boolean[] && y instanceof boolean[]) return Arrays.equals((boolean[]) x, (boolean[]) y);
        if (x instanceof byte[] && y instanceof byte[]) return Arrays.equals((byte[]) x, (byte[]) y);
        if (x instanceof short[] && y instanceof short[]) return Arrays.equals((short[]) x, (short[]) y);
        if (x instanceof float[] && y instanceof float[]) return Arrays.equals((float[]) x, (float[]) y);
        if (!(x instanceof Object[] && y instanceof Object[])) return x.equals(y);
        Object[] left = (Object[]) x;
        Object[] right = (Object[]) y;
        if (left.length != right.length) return false;
        for (int i = 0; i < left.length; i++) {
            if (!equal(left[i], right[i])) return false;
        }
        return true;
    }

    static int hash(Object value) {
        if (value instanceof int[]) return Arrays.hashCode((int[]) value);
        if (value instanceof long[]) return Arrays.hashCode((long[]) value);
        if (value instanceof double[]) return Arrays.hashCode((double[]) value);
        if (value instanceof char[]) return Arrays.hashCode((char[]) value);
        if (value instanceof boolean[]) return Arrays.hashCode((boolean[]) value);
        if (value instanceof byte[]) return Arrays.hashCode((byte[]) value);
        if (value instanceof short[]) return Arrays.hashCode((short[]) value);
        if (value instanceof float[]) return Arrays.hashCode((float[]) value);
        if (!(value instanceof Object[])) return Objects.hashCode(value);
        int hash = 1;
        for (Object element : (Object[]) value) hash = 31 * hash + hash(element);
        return hash;
    }

    private static String flatText(Object value) {
        if (value instanceof int[]) return Arrays.toString((int[]) value);
        if (value instanceof long[]) return Arrays.toString((long[]) value);
        if (value instanceof double[]) return Arrays.toString((double[]) value);
        if (value instanceof char[]) return Arrays.toString((char[]) value);
        if (value instanceof boolean[]) return Arrays.toString((boolean[]) value);
        if (value instanceof byte[]) return Arrays.toString((byte[]) value);
        if (value instanceof short[]) return Arrays.toString((short[]) value);
        if (value instanceof float[]) return Arrays.toString((float[]) value);
        return Text.of(value);
    }
}

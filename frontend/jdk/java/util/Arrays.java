package java.util;

import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import jhorn.internal.ArrayCopy;
import jhorn.internal.Faults;
import jhorn.internal.Native;
import jhorn.internal.stream.Doubles;
import jhorn.internal.stream.Ints;
import jhorn.internal.stream.Longs;
import jhorn.internal.stream.ObjectStream;
import jhorn.internal.stream.Sources;

public final class Arrays {
    private Arrays() {}

    public static <T> List<T> asList(T... array) { return new ArrayView<T>(array); }
    public static String deepToString(Object[] array) { return DeepArrays.text(array, new ArrayList<Object>()); }
    public static boolean deepEquals(Object[] x, Object[] y) { return DeepArrays.equal(x, y); }
    public static int deepHashCode(Object[] array) { return DeepArrays.hash(array); }

    public static void fill(int[] array, int value) { fill(array, 0, array.length, value); }
    public static void fill(long[] array, long value) { fill(array, 0, array.length, value); }
    public static void fill(double[] array, double value) { fill(array, 0, array.length, value); }
    public static void fill(char[] array, char value) { fill(array, 0, array.length, value); }
    public static void fill(boolean[] array, boolean value) { fill(array, 0, array.length, value); }
    public static void fill(byte[] array, byte value) { fill(array, 0, array.length, value); }
    public static void fill(short[] array, short value) { fill(array, 0, array.length, value); }
    public static void fill(float[] array, float value) { fill(array, 0, array.length, value); }
    public static void fill(Object[] array, Object value) { fill(array, 0, array.length, value); }
    public static void sort(int[] array) { sort(array, 0, array.length); }
    public static void sort(long[] array) { sort(array, 0, array.length); }
    public static void sort(double[] array) { sort(array, 0, array.length); }
    public static void sort(char[] array) { sort(array, 0, array.length); }
    public static void sort(byte[] array) { sort(array, 0, array.length); }
    public static void sort(short[] array) { sort(array, 0, array.length); }
    public static void sort(float[] array) { sort(array, 0, array.length); }
    public static void sort(Object[] array) { sort(array, 0, array.length, null); }
    public static void sort(Object[] array, int from, int to) { sort(array, from, to, null); }
    public static <T> void sort(T[] array, Comparator<? super T> order) { sort(array, 0, array.length, order); }
    public static int binarySearch(int[] array, int key) { return binarySearch(array, 0, array.length, key); }
    public static int binarySearch(long[] array, long key) { return binarySearch(array, 0, array.length, key); }
    public static int binarySearch(double[] array, double key) { return binarySearch(array, 0, array.length, key); }
    public static int binarySearch(char[] array, char key) { return binarySearch(array, 0, array.length, key); }
    public static int binarySearch(Object[] array, Object key) { return binarySearch(array, 0, array.length, key); }
    public static <T> Stream<T> stream(T[] array) { return stream(array, 0, array.length); }
    public static IntStream stream(int[] array) { return stream(array, 0, array.length); }
    public static LongStream stream(long[] array) { return stream(array, 0, array.length); }
    public static DoubleStream stream(double[] array) { return stream(array, 0, array.length); }

    public static void fill(int[] array, int from, int to, int value) {
        checkRange(array.length, from, to);
        for (int i = from; i < to; i++) array[i] = value;
    }

    public static void fill(long[] array, int from, int to, long value) {
        checkRange(array.length, from, to);
        for (int i = from; i < to; i++) array[i] = value;
    }

    public static void fill(double[] array, int from, int to, double value) {
        checkRange(array.length, from, to);
        for (int i = from; i < to; i++) array[i] = value;
    }

    public static void fill(char[] array, int from, int to, char value) {
        checkRange(array.length, from, to);
        for (int i = from; i < to; i++) array[i] = value;
    }

    public static void fill(boolean[] array, int from, int to, boolean value) {
        checkRange(array.length, from, to);
        for (int i = from; i < to; i++) array[i] = value;
    }

    public static void fill(byte[] array, int from, int to, byte value) {
        checkRange(array.length, from, to);
        for (int i = from; i < to; i++) array[i] = value;
    }

    public static void fill(short[] array, int from, int to, short value) {
        checkRange(array.length, from, to);
        for (int i = from; i < to; i++) array[i] = value;
    }

    public static void fill(float[] array, int from, int to, float value) {
        checkRange(array.length, from, to);
        for (int i = from; i < to; i++) array[i] = value;
    }

    public static void fill(Object[] array, int from, int to, Object value) {
        checkRange(array.length, from, to);
        for (int i = from; i < to; i++) array[i] = value;
    }

    public static int[] copyOf(int[] array, int length) { return copyOfRange(array, 0, checkLength(length)); }

    public static int[] copyOfRange(int[] array, int from, int to) {
        int[] copy = new int[span(from, to)];
        ArrayCopy.copy(array, from, copy, 0, Math.min(array.length - from, copy.length));
        return copy;
    }

    public static long[] copyOf(long[] array, int length) { return copyOfRange(array, 0, checkLength(length)); }

    public static long[] copyOfRange(long[] array, int from, int to) {
        long[] copy = new long[span(from, to)];
        ArrayCopy.copy(array, from, copy, 0, Math.min(array.length - from, copy.length));
        return copy;
    }

    public static double[] copyOf(double[] array, int length) { return copyOfRange(array, 0, checkLength(length)); }

    public static double[] copyOfRange(double[] array, int from, int to) {
        double[] copy = new double[span(from, to)];
        ArrayCopy.copy(array, from, copy, 0, Math.min(array.length - from, copy.length));
        return copy;
    }

    public static char[] copyOf(char[] array, int length) { return copyOfRange(array, 0, checkLength(length)); }

    public static char[] copyOfRange(char[] array, int from, int to) {
        char[] copy = new char[span(from, to)];
        ArrayCopy.copy(array, from, copy, 0, Math.min(array.length - from, copy.length));
        return copy;
    }

    public static boolean[] copyOf(boolean[] array, int length) { return copyOfRange(array, 0, checkLength(length)); }

    public static boolean[] copyOfRange(boolean[] array, int from, int to) {
        boolean[] copy = new boolean[span(from, to)];
        ArrayCopy.copy(array, from, copy, 0, Math.min(array.length - from, copy.length));
        return copy;
    }

    public static byte[] copyOf(byte[] array, int length) { return copyOfRange(array, 0, checkLength(length)); }

    public static byte[] copyOfRange(byte[] array, int from, int to) {
        byte[] copy = new byte[span(from, to)];
        ArrayCopy.copy(array, from, copy, 0, Math.min(array.length - from, copy.length));
        return copy;
    }

    public static short[] copyOf(short[] array, int length) { return copyOfRange(array, 0, checkLength(length)); }

    public static short[] copyOfRange(short[] array, int from, int to) {
        short[] copy = new short[span(from, to)];
        ArrayCopy.copy(array, from, copy, 0, Math.min(array.length - from, copy.length));
        return copy;
    }

    public static float[] copyOf(float[] array, int length) { return copyOfRange(array, 0, checkLength(length)); }

    public static float[] copyOfRange(float[] array, int from, int to) {
        float[] copy = new float[span(from, to)];
        ArrayCopy.copy(array, from, copy, 0, Math.min(array.length - from, copy.length));
        return copy;
    }

    public static <T> T[] copyOf(T[] array, int length) { return copyOfRange(array, 0, checkLength(length)); }

    public static <T> T[] copyOfRange(T[] array, int from, int to) {
        T[] copy = (T[]) Native.newArrayLike(array, span(from, to));
        ArrayCopy.copy(array, from, copy, 0, Math.min(array.length - from, copy.length));
        return copy;
    }

    public static boolean equals(int[] x, int[] y) {
        if (x == y || x == null || y == null || x.length != y.length) return x == y;
        for (int i = 0; i < x.length; i++) if (x[i] != y[i]) return false;
        return true;
    }

    public static int compare(int[] x, int[] y) {
        if (x == null || y == null) return x == y ? 0 : x == null ? -1 : 1;
        for (int i = 0; i < x.length && i < y.length; i++) if (x[i] != y[i]) return Integer.compare(x[i], y[i]);
        return x.length - y.length;
    }

    public static int hashCode(int[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (int element : array) hash = 31 * hash + Integer.hashCode(element);
        return hash;
    }

    public static String toString(int[] array) {
        if (array == null || array.length == 0) return array == null ? "null" : "[]";
        String text = "[" + array[0];
        for (int i = 1; i < array.length; i++) text += ", " + array[i];
        return text + "]";
    }

    public static boolean equals(long[] x, long[] y) {
        if (x == y || x == null || y == null || x.length != y.length) return x == y;
        for (int i = 0; i < x.length; i++) if (x[i] != y[i]) return false;
        return true;
    }

    public static int hashCode(long[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (long element : array) hash = 31 * hash + Long.hashCode(element);
        return hash;
    }

    public static String toString(long[] array) {
        if (array == null || array.length == 0) return array == null ? "null" : "[]";
        String text = "[" + array[0];
        for (int i = 1; i < array.length; i++) text += ", " + array[i];
        return text + "]";
    }

    public static boolean equals(double[] x, double[] y) {
        if (x == y || x == null || y == null || x.length != y.length) return x == y;
        for (int i = 0; i < x.length; i++) if (Double.compare(x[i], y[i]) != 0) return false;
        return true;
    }

    public static int hashCode(double[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (double element : array) hash = 31 * hash + Double.hashCode(element);
        return hash;
    }

    public static String toString(double[] array) {
        if (array == null || array.length == 0) return array == null ? "null" : "[]";
        String text = "[" + array[0];
        for (int i = 1; i < array.length; i++) text += ", " + array[i];
        return text + "]";
    }

    public static boolean equals(char[] x, char[] y) {
        if (x == y || x == null || y == null || x.length != y.length) return x == y;
        for (int i = 0; i < x.length; i++) if (x[i] != y[i]) return false;
        return true;
    }

    public static int hashCode(char[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (char element : array) hash = 31 * hash + Character.hashCode(element);
        return hash;
    }

    public static String toString(char[] array) {
        if (array == null || array.length == 0) return array == null ? "null" : "[]";
        String text = "[" + array[0];
        for (int i = 1; i < array.length; i++) text += ", " + array[i];
        return text + "]";
    }

    public static boolean equals(boolean[] x, boolean[] y) {
        if (x == y || x == null || y == null || x.length != y.length) return x == y;
        for (int i = 0; i < x.length; i++) if (x[i] != y[i]) return false;
        return true;
    }

    public static int hashCode(boolean[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (boolean element : array) hash = 31 * hash + Boolean.hashCode(element);
        return hash;
    }

    public static String toString(boolean[] array) {
        if (array == null || array.length == 0) return array == null ? "null" : "[]";
        String text = "[" + array[0];
        for (int i = 1; i < array.length; i++) text += ", " + array[i];
        return text + "]";
    }

    public static boolean equals(byte[] x, byte[] y) {
        if (x == y || x == null || y == null || x.length != y.length) return x == y;
        for (int i = 0; i < x.length; i++) if (x[i] != y[i]) return false;
        return true;
    }

    public static int hashCode(byte[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (byte element : array) hash = 31 * hash + Byte.hashCode(element);
        return hash;
    }

    public static String toString(byte[] array) {
        if (array == null || array.length == 0) return array == null ? "null" : "[]";
        String text = "[" + array[0];
        for (int i = 1; i < array.length; i++) text += ", " + array[i];
        return text + "]";
    }

    public static boolean equals(short[] x, short[] y) {
        if (x == y || x == null || y == null || x.length != y.length) return x == y;
        for (int i = 0; i < x.length; i++) if (x[i] != y[i]) return false;
        return true;
    }

    public static int hashCode(short[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (short element : array) hash = 31 * hash + Short.hashCode(element);
        return hash;
    }

    public static String toString(short[] array) {
        if (array == null || array.length == 0) return array == null ? "null" : "[]";
        String text = "[" + array[0];
        for (int i = 1; i < array.length; i++) text += ", " + array[i];
        return text + "]";
    }

    public static boolean equals(float[] x, float[] y) {
        if (x == y || x == null || y == null || x.length != y.length) return x == y;
        for (int i = 0; i < x.length; i++) if (Float.compare(x[i], y[i]) != 0) return false;
        return true;
    }

    public static int hashCode(float[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (float element : array) hash = 31 * hash + Float.hashCode(element);
        return hash;
    }

    public static String toString(float[] array) {
        if (array == null || array.length == 0) return array == null ? "null" : "[]";
        String text = "[" + array[0];
        for (int i = 1; i < array.length; i++) text += ", " + array[i];
        return text + "]";
    }

    public static boolean equals(Object[] x, Object[] y) {
        if (x == y || x == null || y == null || x.length != y.length) return x == y;
        for (int i = 0; i < x.length; i++) if (!Objects.equals(x[i], y[i])) return false;
        return true;
    }

    public static int hashCode(Object[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (Object element : array) hash = 31 * hash + Objects.hashCode(element);
        return hash;
    }

    public static String toString(Object[] array) {
        if (array == null || array.length == 0) return array == null ? "null" : "[]";
        String text = "[" + array[0];
        for (int i = 1; i < array.length; i++) text += ", " + array[i];
        return text + "]";
    }

    public static void sort(int[] array, int from, int to) {
        checkRange(array.length, from, to);
        NumberSorter.sort(array, from, to);
    }

    public static void sort(long[] array, int from, int to) {
        checkRange(array.length, from, to);
        NumberSorter.sort(array, from, to);
    }

    public static void sort(double[] array, int from, int to) {
        checkRange(array.length, from, to);
        long[] keys = new long[to];
        for (int i = from; i < to; i++) keys[i] = NumberSorter.key(array[i]);
        NumberSorter.sort(keys, from, to);
        for (int i = from; i < to; i++) array[i] = NumberSorter.value(keys[i]);
    }

    public static void sort(char[] array, int from, int to) {
        checkRange(array.length, from, to);
        long[] keys = new long[to];
        for (int i = from; i < to; i++) keys[i] = array[i];
        NumberSorter.sort(keys, from, to);
        for (int i = from; i < to; i++) array[i] = (char) keys[i];
    }

    public static void sort(byte[] array, int from, int to) {
        checkRange(array.length, from, to);
        long[] keys = new long[to];
        for (int i = from; i < to; i++) keys[i] = array[i];
        NumberSorter.sort(keys, from, to);
        for (int i = from; i < to; i++) array[i] = (byte) keys[i];
    }

    public static void sort(short[] array, int from, int to) {
        checkRange(array.length, from, to);
        long[] keys = new long[to];
        for (int i = from; i < to; i++) keys[i] = array[i];
        NumberSorter.sort(keys, from, to);
        for (int i = from; i < to; i++) array[i] = (short) keys[i];
    }

    public static void sort(float[] array, int from, int to) {
        checkRange(array.length, from, to);
        long[] keys = new long[to];
        for (int i = from; i < to; i++) keys[i] = NumberSorter.key(array[i]);
        NumberSorter.sort(keys, from, to);
        for (int i = from; i < to; i++) array[i] = (float) NumberSorter.value(keys[i]);
    }

    public static <T> void sort(T[] array, int from, int to, Comparator<? super T> order) {
        checkRange(array.length, from, to);
        Sorter.sort(array, from, to, order);
    }

    public static int binarySearch(int[] array, int from, int to, int key) {
        checkRange(array.length, from, to);
        return Bisection.search(from, to, i -> Integer.compare(array[i], key));
    }

    public static int binarySearch(long[] array, int from, int to, long key) {
        checkRange(array.length, from, to);
        return Bisection.search(from, to, i -> Long.compare(array[i], key));
    }

    public static int binarySearch(double[] array, int from, int to, double key) {
        checkRange(array.length, from, to);
        return Bisection.search(from, to, i -> Double.compare(array[i], key));
    }

    public static int binarySearch(char[] array, int from, int to, char key) {
        checkRange(array.length, from, to);
        return Bisection.search(from, to, i -> Character.compare(array[i], key));
    }

    public static int binarySearch(Object[] array, int from, int to, Object key) {
        return binarySearch(array, from, to, key, null);
    }

    public static <T> int binarySearch(T[] array, T key, Comparator<? super T> order) {
        return binarySearch(array, 0, array.length, key, order);
    }

    public static <T> int binarySearch(T[] array, int from, int to, T key, Comparator<? super T> order) {
        checkRange(array.length, from, to);
        return Bisection.search(from, to, i -> Elements.<T>compare(order, array[i], key));
    }

    public static <T> void setAll(T[] array, IntFunction<? extends T> generator) {
        Faults.rejectNull(generator);
        for (int i = 0; i < array.length; i++) array[i] = generator.apply(i);
    }

    public static void setAll(int[] array, IntUnaryOperator generator) {
        Faults.rejectNull(generator);
        for (int i = 0; i < array.length; i++) array[i] = generator.applyAsInt(i);
    }

    public static void setAll(long[] array, IntToLongFunction generator) {
        Faults.rejectNull(generator);
        for (int i = 0; i < array.length; i++) array[i] = generator.applyAsLong(i);
    }

    public static void setAll(double[] array, IntToDoubleFunction generator) {
        Faults.rejectNull(generator);
        for (int i = 0; i < array.length; i++) array[i] = generator.applyAsDouble(i);
    }

    public static <T> Stream<T> stream(T[] array, int from, int to) {
        return new ObjectStream<T>(Sources.slice(array.length, from, to, i -> array[i]));
    }

    public static IntStream stream(int[] array, int from, int to) {
        return new Ints(Sources.slice(array.length, from, to, i -> array[i]));
    }

    public static LongStream stream(long[] array, int from, int to) {
        return new Longs(Sources.slice(array.length, from, to, i -> array[i]));
    }

    public static DoubleStream stream(double[] array, int from, int to) {
        return new Doubles(Sources.slice(array.length, from, to, i -> array[i]));
    }

    private static void checkRange(int length, int from, int to) {
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        if (from < 0) throw new ArrayIndexOutOfBoundsException(from);
        if (to > length) throw new ArrayIndexOutOfBoundsException(to);
    }

    private static int checkLength(int length) {
        if (length < 0) throw new NegativeArraySizeException(String.valueOf(length));
        return length;
    }

    private static int span(int from, int to) {
        if (to - from < 0) throw new IllegalArgumentException(from + " > " + to);
        return to - from;
    }
}

package java.util;

import java.util.function.Supplier;
import jhorn.internal.Checks;
import jhorn.internal.Faults;

public final class Objects {
    private Objects() {}

    public static boolean equals(Object x, Object y) { return x == y || x != null && x.equals(y); }
    public static boolean deepEquals(Object x, Object y) { return DeepArrays.equal(x, y); }
    public static int hashCode(Object value) { return value == null ? 0 : value.hashCode(); }
    public static int hash(Object... values) { return Arrays.hashCode(values); }
    public static String toString(Object value) { return String.valueOf(value); }
    public static String toString(Object value, String ifNull) { return value == null ? ifNull : value.toString(); }
    public static boolean isNull(Object value) { return value == null; }
    public static boolean nonNull(Object value) { return value != null; }

    public static <T> int compare(T x, T y, Comparator<? super T> order) {
        Checks.refuseUnknownIdentity(x, y);
        return x == y ? 0 : order.compare(x, y);
    }

    public static <T> T requireNonNull(T value) {
        if (value == null) throw new NullPointerException();
        return value;
    }

    public static <T> T requireNonNull(T value, String message) {
        if (value == null) throw new NullPointerException(message);
        return value;
    }

    public static <T> T requireNonNull(T value, Supplier<String> message) {
        if (value == null) throw new NullPointerException(message == null ? null : message.get());
        return value;
    }

    public static <T> T requireNonNullElse(T value, T ifNull) {
        return value != null ? value : requireNonNull(ifNull, "defaultObj");
    }

    public static <T> T requireNonNullElseGet(T value, Supplier<? extends T> ifNull) {
        if (value != null) return value;
        requireNonNull(ifNull, "supplier");
        T supplied = ifNull.get();
        return requireNonNull(supplied, "supplier.get()");
    }

    public static int checkIndex(int index, int length) {
        Faults.checkIndex(index, length);
        return index;
    }

    public static int checkFromToIndex(int from, int to, int length) {
        Faults.checkRange(from, to, length);
        return from;
    }

    public static int checkFromIndexSize(int from, int size, int length) {
        Faults.checkSpan(from, size, length);
        return from;
    }
}

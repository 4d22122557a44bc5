package java.util;

import java.io.Serializable;
import jhorn.internal.Native;

public class BitSet implements Cloneable, Serializable {
    private boolean[] bits = new boolean[64];

    public BitSet() {}

    public BitSet(int capacity) {
        if (capacity < 0) throw new NegativeArraySizeException("nbits < 0: " + capacity);
    }

    public boolean get(int index) { return checked(index, "bitIndex") < bits.length && bits[index]; }
    public void set(int index) { store(index, true); }
    public void clear(int index) { store(index, false); }
    public void flip(int index) { store(index, checked(index, "bitIndex") >= bits.length || !bits[index]); }
    public void clear() { bits = new boolean[64]; }
    public boolean isEmpty() { return find(0, true) == bits.length; }
    public int nextClearBit(int from) { return find(from, false); }

    public void set(int index, boolean value) {
        if (value) set(index);
        else clear(index);
    }

    public void set(int from, int to) {
        checkRange(from, to);
        for (int i = from; i < to; i++) store(i, true);
    }

    public void clear(int from, int to) {
        checkRange(from, to);
        for (int i = from; i < to && i < bits.length; i++) bits[i] = false;
    }

    public int nextSetBit(int from) {
        int found = find(from, true);
        return found < bits.length ? found : -1;
    }

    public int length() {
        int length = bits.length;
        while (length > 0 && !bits[length - 1]) length--;
        return length;
    }

    public int cardinality() {
        int count = 0;
        for (boolean bit : bits) count += bit ? 1 : 0;
        return count;
    }

    public static BitSet valueOf(byte[] bytes) {
        BitSet set = new BitSet();
        for (int i = 0; i / 8 < bytes.length; i++) set.store(i, (bytes[i / 8] >> i % 8 & 1) != 0);
        return set;
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[bits.length / 8 + 1];
        int used = 0;
        for (int i = find(0, true); i < bits.length; i = find(i + 1, true)) {
            bytes[i / 8] |= 1 << i % 8;
            used = i / 8 + 1;
        }
        return Arrays.copyOf(bytes, used);
    }

    public String toString() {
        String text = "";
        for (int i = nextSetBit(0); i >= 0; i = nextSetBit(i + 1)) text += (text.isEmpty() ? "" : ", ") + i;
        return "{" + text + "}";
    }

    private static int checked(int index, String name) {
        if (index < 0) throw new IndexOutOfBoundsException(name + " < 0: " + index);
        return index;
    }

    private static void checkRange(int from, int to) {
        if (checked(from, "fromIndex") > checked(to, "toIndex")) {
            throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
        }
    }

    private int find(int from, boolean value) {
        int at = checked(from, "fromIndex");
        while (at < bits.length && bits[at] != value) at++;
        return at;
    }

    private void store(int index, boolean value) {
        if (checked(index, "bitIndex") >= 1 << 28) {
            throw Native.unsupported("a java.util.BitSet this large has no model");
        }
        if (index >= bits.length) bits = Arrays.copyOf(bits, 2 * index);
        bits[index] = value;
    }
}

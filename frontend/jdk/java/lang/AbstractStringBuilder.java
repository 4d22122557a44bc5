package java.lang;

import jhorn.internal.Faults;
import jhorn.internal.Native;
import jhorn.internal.Text;

/** What StringBuilder and StringBuffer share. The text is a String, so the provers see no array. */
abstract class AbstractStringBuilder implements Appendable, CharSequence {
    String text;
    private int capacity;

    AbstractStringBuilder(int capacity) {
        if (capacity < 0) throw new NegativeArraySizeException(String.valueOf(capacity));
        this.text = "";
        this.capacity = capacity;
    }

    AbstractStringBuilder(String text) {
        this.capacity = text.length() + 16;
        this.text = text;
    }

    public int length() { return Native.length(text); }
    public int capacity() { return capacity; }
    public void trimToSize() { capacity = length(); }
    public char charAt(int index) { return text.charAt(index); }
    public int codePointAt(int index) { return text.codePointAt(index); }
    public int indexOf(String part) { return text.indexOf(part); }
    public int indexOf(String part, int from) { return text.indexOf(part, from); }
    public int lastIndexOf(String part) { return text.lastIndexOf(part); }
    public int lastIndexOf(String part, int from) { return text.lastIndexOf(part, from); }
    public String substring(int begin) { return substring(begin, length()); }
    public CharSequence subSequence(int begin, int end) { return substring(begin, end); }
    public abstract String toString();

    public String substring(int begin, int end) {
        Faults.checkStringRange(begin, end, length());
        return begin == end ? "" : Native.substring(text, begin, end);
    }

    public void getChars(int begin, int end, char[] target, int at) {
        Faults.checkStringRange(begin, end, length());
        Faults.checkRange(at, at + end - begin, target.length);
        text.getChars(begin, end, target, at);
    }

    public void ensureCapacity(int wanted) {
        if (wanted > capacity) reserve(wanted);
    }

    public void setLength(int length) {
        if (length < 0) throw new StringIndexOutOfBoundsException(length);
        if (length <= length()) text = Native.substring(text, 0, length);
        else add(Text.repeat("\0", length - length()));
    }

    public void setCharAt(int index, char c) {
        Faults.checkStringIndex(index, length());
        splice(index, index + 1, Native.charToString(c));
    }

    final void add(String more) {
        text = Native.concat(text, more);
        reserve(Native.length(text));
    }

    final void addAt(int offset, String more) {
        Faults.checkStringRange(offset, length(), length());
        splice(offset, offset, more);
    }

    final void replaceRange(int begin, int end, String replacement) {
        int stop = Math.min(end, length());
        Faults.checkStringRange(begin, stop, length());
        Faults.checkNotNull(replacement);
        splice(begin, stop, replacement);
    }

    final void removeAt(int index) {
        Faults.checkStringIndex(index, length());
        splice(index, index + 1, "");
    }

    final void reverseText() {
        String reversed = "";
        for (int i = length() - 1; i >= 0; i--) {
            char c = Native.charAt(text, i);
            if (Character.isLowSurrogate(c) && i > 0 && Character.isHighSurrogate(Native.charAt(text, i - 1))) {
                reversed += Native.charAt(text, --i);
            }
            reversed += c;
        }
        text = reversed;
    }

    static String textOf(CharSequence sequence) {
        if (sequence == null) return "null";
        if (sequence instanceof String) return (String) sequence;
        if (sequence instanceof AbstractStringBuilder) return ((AbstractStringBuilder) sequence).text;
        throw Native.unsupported("adding a CharSequence of one's own to a StringBuilder has no model");
    }

    static String textOf(CharSequence sequence, int begin, int end) {
        String whole = textOf(sequence);
        Faults.checkRange(begin, end, whole.length());
        return Native.substring(whole, begin, end);
    }

    static String textOf(char[] chars, int offset, int count) {
        Faults.checkRange(offset, offset + count, chars.length);
        return Text.ofChars(chars, offset, offset + count);
    }

    final void addAt(int offset, char[] chars, int from, int count) {
        Faults.checkStringRange(offset, length(), length());
        Faults.checkStringRange(from, from + count, chars.length);
        splice(offset, offset, Text.ofChars(chars, from, from + count));
    }

    private void splice(int begin, int end, String middle) {
        text = Native.substring(text, 0, begin) + middle + Native.substring(text, end, length());
        reserve(Native.length(text));
    }

    /** Grows to `max(2 * capacity + 2, needed)` if too small. Masks, as a branch would fork each symbolic append. */
    private void reserve(int needed) {
        int doubled = 2 * capacity + 2;
        int grown = doubled + ((needed - doubled) & (doubled - needed) >> 31);
        capacity += (grown - capacity) & (capacity - needed) >> 31;
    }
}

package java.lang;

import java.io.Serializable;
import jhorn.internal.Text;

public final class StringBuilder extends AbstractStringBuilder implements Serializable, Comparable<StringBuilder> {
    public StringBuilder() { super(16); }
    public StringBuilder(int capacity) { super(capacity); }
    public StringBuilder(String text) { super(text); }
    public StringBuilder(CharSequence text) { super(textOf(text, 0, text.length())); }

    public String toString() { return Text.copy(text); }
    public int compareTo(StringBuilder other) { return text.compareTo(other.text); }

    public int indexOf(String part) { return super.indexOf(part); }
    public int indexOf(String part, int from) { return super.indexOf(part, from); }
    public int lastIndexOf(String part) { return super.lastIndexOf(part); }
    public int lastIndexOf(String part, int from) { return super.lastIndexOf(part, from); }

    public StringBuilder append(boolean value) { return append(String.valueOf(value)); }
    public StringBuilder append(char value) { return append(String.valueOf(value)); }
    public StringBuilder append(int value) { return append(String.valueOf(value)); }
    public StringBuilder append(long value) { return append(String.valueOf(value)); }
    public StringBuilder append(float value) { return append(String.valueOf(value)); }
    public StringBuilder append(double value) { return append(String.valueOf(value)); }
    public StringBuilder append(char[] value) { return append(String.valueOf(value)); }
    public StringBuilder append(Object value) { return append(String.valueOf(value)); }
    public StringBuilder append(StringBuffer value) { return append(textOf(value)); }
    public StringBuilder append(CharSequence value) { return append(textOf(value)); }
    public StringBuilder append(CharSequence value, int begin, int end) { return append(textOf(value, begin, end)); }
    public StringBuilder append(char[] chars, int offset, int count) { return append(textOf(chars, offset, count)); }
    public StringBuilder appendCodePoint(int point) { return append(Character.toString(point)); }

    public StringBuilder insert(int at, boolean value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, char value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, int value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, long value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, float value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, double value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, Object value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, CharSequence value) { return insert(at, textOf(value)); }
    public StringBuilder delete(int begin, int end) { return replace(begin, end, ""); }

    public StringBuilder append(String value) {
        add(value == null ? "null" : value);
        return this;
    }

    public StringBuilder insert(int at, String value) {
        addAt(at, value == null ? "null" : value);
        return this;
    }

    public StringBuilder insert(int at, char[] chars) {
        addAt(at, chars, 0, chars == null ? 0 : chars.length);
        return this;
    }

    public StringBuilder insert(int at, char[] chars, int offset, int count) {
        addAt(at, chars, offset, count);
        return this;
    }

    public StringBuilder replace(int begin, int end, String replacement) {
        replaceRange(begin, end, replacement);
        return this;
    }

    public StringBuilder deleteCharAt(int index) {
        removeAt(index);
        return this;
    }

    public StringBuilder reverse() {
        reverseText();
        return this;
    }

    public StringBuilder repeat(CharSequence unit, int count) {
        add(textOf(unit).repeat(count));
        return this;
    }
}

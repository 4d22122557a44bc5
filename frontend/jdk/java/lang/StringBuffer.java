package java.lang;

import java.io.Serializable;
import jhorn.internal.Text;

public final class StringBuffer extends AbstractStringBuilder implements Serializable, Comparable<StringBuffer> {
    public StringBuffer() { super(16); }
    public StringBuffer(int capacity) { super(capacity); }
    public StringBuffer(String text) { super(text); }
    public StringBuffer(CharSequence text) { super(textOf(text, 0, text.length())); }

    public String toString() { return Text.copy(text); }
    public int compareTo(StringBuffer other) { return text.compareTo(other.text); }

    public int length() { return super.length(); }
    public int capacity() { return super.capacity(); }
    public void trimToSize() { super.trimToSize(); }
    public void ensureCapacity(int wanted) { super.ensureCapacity(wanted); }
    public void setLength(int length) { super.setLength(length); }
    public char charAt(int index) { return super.charAt(index); }
    public void setCharAt(int index, char c) { super.setCharAt(index, c); }
    public int codePointAt(int index) { return super.codePointAt(index); }
    public String substring(int begin) { return super.substring(begin); }
    public String substring(int begin, int end) { return super.substring(begin, end); }
    public CharSequence subSequence(int begin, int end) { return super.subSequence(begin, end); }
    public void getChars(int begin, int end, char[] target, int at) { super.getChars(begin, end, target, at); }
    public int indexOf(String part) { return super.indexOf(part); }
    public int indexOf(String part, int from) { return super.indexOf(part, from); }
    public int lastIndexOf(String part) { return super.lastIndexOf(part); }
    public int lastIndexOf(String part, int from) { return super.lastIndexOf(part, from); }

    public StringBuffer append(boolean value) { return append(String.valueOf(value)); }
    public StringBuffer append(char value) { return append(String.valueOf(value)); }
    public StringBuffer append(int value) { return append(String.valueOf(value)); }
    public StringBuffer append(long value) { return append(String.valueOf(value)); }
    public StringBuffer append(float value) { return append(String.valueOf(value)); }
    public StringBuffer append(double value) { return append(String.valueOf(value)); }
    public StringBuffer append(char[] value) { return append(String.valueOf(value)); }
    public StringBuffer append(Object value) { return append(String.valueOf(value)); }
    public StringBuffer append(StringBuffer value) { return append(textOf(value)); }
    public StringBuffer append(CharSequence value) { return append(textOf(value)); }
    public StringBuffer append(CharSequence value, int begin, int end) { return append(textOf(value, begin, end)); }
    public StringBuffer append(char[] chars, int offset, int count) { return append(textOf(chars, offset, count)); }
    public StringBuffer appendCodePoint(int point) { return append(Character.toString(point)); }

    public StringBuffer insert(int at, boolean value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, char value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, int value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, long value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, float value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, double value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, Object value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, CharSequence value) { return insert(at, textOf(value)); }
    public StringBuffer delete(int begin, int end) { return replace(begin, end, ""); }

    public StringBuffer append(String value) {
        add(value == null ? "null" : value);
        return this;
    }

    public StringBuffer insert(int at, String value) {
        addAt(at, value == null ? "null" : value);
        return this;
    }

    public StringBuffer insert(int at, char[] chars) {
        addAt(at, chars, 0, chars == null ? 0 : chars.length);
        return this;
    }

    public StringBuffer insert(int at, char[] chars, int offset, int count) {
        addAt(at, chars, offset, count);
        return this;
    }

    public StringBuffer replace(int begin, int end, String replacement) {
        replaceRange(begin, end, replacement);
        return this;
    }

    public StringBuffer deleteCharAt(int index) {
        removeAt(index);
        return this;
    }

    public StringBuffer reverse() {
        reverseText();
        return this;
    }

    public StringBuffer repeat(CharSequence unit, int count) {
        add(textOf(unit).repeat(count));
        return this;
    }
}

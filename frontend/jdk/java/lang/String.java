package java.lang;

import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jhorn.internal.Faults;
import jhorn.internal.LetterCase;
import jhorn.internal.Lines;
import jhorn.internal.Native;
import jhorn.internal.StringPool;
import jhorn.internal.Text;
import jhorn.internal.Utf8;
import jhorn.internal.format.Formatting;
import jhorn.internal.regex.Splitter;
import jhorn.internal.stream.Ints;
import jhorn.internal.stream.ObjectStream;
import jhorn.internal.stream.Sources;

/** A String has no fields: its text belongs to the reference. The default locale is taken to be English. */
public final class String implements Serializable, Comparable<String>, CharSequence {
    public static final Comparator<String> CASE_INSENSITIVE_ORDER = (x, y) -> LetterCase.compare(x, y);

    // These only take part in overload resolution: `new String(...)` lowers to `construct(...)`.
    public String() {}
    public String(String original) {}
    public String(char[] chars) {}
    public String(char[] chars, int offset, int count) {}
    public String(byte[] bytes) {}
    public String(byte[] bytes, int offset, int count) {}
    public String(byte[] bytes, Charset charset) {}
    public String(byte[] bytes, int offset, int count, Charset charset) {}
    public String(StringBuilder builder) {}
    public String(StringBuffer buffer) {}

    static String construct() { return Text.copy(""); }
    static String construct(char[] chars) { return Text.ofChars(chars, 0, chars.length); }
    static String construct(byte[] bytes) { return Utf8.decode(bytes, 0, bytes.length); }
    static String construct(StringBuilder builder) { return Text.copy(builder.text); }
    static String construct(StringBuffer buffer) { return Text.copy(buffer.text); }

    static String construct(String original) {
        Faults.checkNotNull(original);
        StringPool.lastCopied = original;
        return Text.copy(original);
    }

    static String construct(char[] chars, int offset, int count) {
        Faults.checkStringSpan(offset, count, chars.length);
        return Text.ofChars(chars, offset, offset + count);
    }

    static String construct(byte[] bytes, int offset, int count) {
        Faults.checkStringSpan(offset, count, bytes.length);
        return Utf8.decode(bytes, offset, offset + count);
    }

    static String construct(byte[] bytes, Charset charset) {
        Faults.rejectNull(charset);
        return construct(bytes);
    }

    static String construct(byte[] bytes, int offset, int count, Charset charset) {
        Faults.rejectNull(charset);
        return construct(bytes, offset, count);
    }

    public static String valueOf(boolean value) { return value ? "true" : "false"; }
    public static String valueOf(char value) { return Native.charToString(value); }
    public static String valueOf(int value) { return Native.longToString(value); }
    public static String valueOf(long value) { return Native.longToString(value); }
    public static String valueOf(float value) { return Float.toString(value); }
    public static String valueOf(double value) { return Double.toString(value); }
    public static String valueOf(Object value) { return value == null ? "null" : value.toString(); }
    public static String valueOf(char[] chars) { return construct(chars); }
    public static String valueOf(char[] chars, int offset, int count) { return construct(chars, offset, count); }
    public static String copyValueOf(char[] chars) { return construct(chars); }
    public static String copyValueOf(char[] chars, int offset, int count) { return construct(chars, offset, count); }

    public static String join(CharSequence delimiter, CharSequence... parts) {
        String between = delimiter.toString();
        String text = "";
        for (int i = 0; i < parts.length; i++) text += (i == 0 ? "" : between) + valueOf(parts[i]);
        return Text.copy(text);
    }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> parts) {
        Faults.rejectNull(delimiter);
        Faults.rejectNull(parts);
        String between = delimiter.toString();
        String text = null;
        for (CharSequence part : parts) text = text == null ? "" + part : text + between + part;
        return text == null ? construct() : text;
    }

    public static String format(String format, Object... arguments) { return Formatting.format(format, arguments); }
    public static String format(Locale locale, String format, Object... arguments) { return format(format, arguments); }

    public int length() { return Native.length(this); }
    public boolean isEmpty() { return Native.length(this) == 0; }
    public String toString() { return this; }
    public String intern() { return StringPool.intern(this); }

    public char charAt(int index) {
        Faults.checkStringIndex(index, length());
        return Native.charAt(this, index);
    }

    public int codePointAt(int index) {
        Faults.checkStringIndex(index, length());
        return Text.pointAt(this, index);
    }

    public int codePointCount(int begin, int end) {
        Faults.checkRange(begin, end, length());
        int count = end - begin;
        for (int i = begin; i + 1 < end; i++) {
            if (codePointAt(i) > Character.MAX_VALUE) count--;
        }
        return count;
    }

    public char[] toCharArray() {
        char[] chars = new char[length()];
        for (int i = 0; i < chars.length; i++) chars[i] = Native.charAt(this, i);
        return chars;
    }

    public void getChars(int begin, int end, char[] target, int at) {
        Faults.checkStringRange(begin, end, length());
        Faults.checkStringSpan(at, end - begin, target.length);
        for (int i = begin; i < end; i++) target[at + i - begin] = Native.charAt(this, i);
    }

    public byte[] getBytes() { return Utf8.encode(this); }

    public boolean equals(Object other) { return other instanceof String && Native.stringEquals(this, (String) other); }
    public boolean contentEquals(StringBuffer other) { return Native.stringEquals(this, other.text); }

    public boolean contentEquals(CharSequence other) {
        if (other.length() != length()) return false;
        for (int i = 0; i < length(); i++) {
            if (other.charAt(i) != Native.charAt(this, i)) return false;
        }
        return true;
    }

    public boolean equalsIgnoreCase(String other) {
        return other != null && other.length() == length() && LetterCase.compare(this, other) == 0;
    }

    public int hashCode() {
        int hash = 0;
        for (int i = 0; i < length(); i++) hash = 31 * hash + Native.charAt(this, i);
        return hash;
    }

    public int compareTo(String other) {
        int shared = Math.min(length(), other.length());
        for (int i = 0; i < shared; i++) {
            int difference = Native.charAt(this, i) - Native.charAt(other, i);
            if (difference != 0) return difference;
        }
        return length() - other.length();
    }

    public int compareToIgnoreCase(String other) { return LetterCase.compare(this, other); }

    public boolean regionMatches(int offset, String other, int otherOffset, int count) {
        return regionMatches(false, offset, other, otherOffset, count);
    }

    public boolean regionMatches(boolean ignoreCase, int offset, String other, int otherOffset, int count) {
        if (otherOffset < 0 || offset < 0 || offset > (long) length() - count) return false;
        if (otherOffset > (long) other.length() - count) return false;
        if (count <= 0) return true;
        String mine = Native.substring(this, offset, offset + count);
        String theirs = Native.substring(other, otherOffset, otherOffset + count);
        return ignoreCase ? LetterCase.compare(mine, theirs) == 0 : Native.stringEquals(mine, theirs);
    }

    public boolean startsWith(String prefix) { return startsWith(prefix, 0); }
    public boolean endsWith(String suffix) { return startsWith(suffix, length() - suffix.length()); }
    public boolean contains(CharSequence part) { return indexOf(part.toString()) >= 0; }

    public boolean startsWith(String prefix, int offset) {
        if (offset < 0 || offset > length() - prefix.length()) return false;
        return Native.stringEquals(Native.substring(this, offset, offset + prefix.length()), prefix);
    }

    public int indexOf(int c) { return indexOf(c, 0); }

    public int indexOf(int c, int from) {
        return Character.isValidCodePoint(c) ? indexOf(Character.toString(c), from) : -1;
    }

    public int indexOf(String part) {
        Faults.checkNotNull(part);
        return Native.indexOf(this, part, 0);
    }

    public int indexOf(String part, int from) {
        Faults.checkNotNull(part);
        return Native.indexOf(this, part, Math.min(Math.max(from, 0), length()));
    }

    public int lastIndexOf(int c) { return lastIndexOf(c, length()); }
    public int lastIndexOf(String part) { return lastIndexOf(part, length()); }

    public int lastIndexOf(int c, int from) {
        return Character.isValidCodePoint(c) ? lastIndexOf(Character.toString(c), from) : -1;
    }

    public int lastIndexOf(String part, int from) {
        for (int at = Math.min(from, length() - part.length()); at >= 0; at--) {
            if (startsWith(part, at)) return at;
        }
        return -1;
    }

    public String substring(int begin) { return substring(begin, length()); }
    public CharSequence subSequence(int begin, int end) { return substring(begin, end); }

    public String substring(int begin, int end) {
        Faults.checkStringRange(begin, end, length());
        if (end - begin == length()) return this;
        return begin == end ? "" : Native.substring(this, begin, end);
    }

    public String concat(String other) { return other.isEmpty() ? this : Native.concat(this, other); }

    public String repeat(int count) {
        if (count < 0) throw new IllegalArgumentException("count is negative: " + count);
        if (count == 1) return this;
        if (isEmpty()) return "";
        if (count > Integer.MAX_VALUE / 2 / length()) throw Native.unsupported("a String this long has no model");
        return Text.repeat(this, count);
    }

    public String replace(char old, char replacement) {
        return old == replacement ? this : replaceParts(valueOf(old), valueOf(replacement));
    }

    public String replace(CharSequence target, CharSequence replacement) {
        String old = target.toString();
        String fresh = replacement.toString();
        if (old.length() == 1 && fresh.length() == 1 && old.equals(fresh)) return this;
        if (!old.isEmpty()) return replaceParts(old, fresh);
        String text = Text.copy(fresh);
        for (int i = 0; i < length(); i++) text += Native.charAt(this, i) + fresh;
        return text;
    }

    private String replaceParts(String old, String fresh) {
        int found = Native.indexOf(this, old, 0);
        if (found < 0) return this;
        String text = "";
        int done = 0;
        do {
            text += Native.substring(this, done, found) + fresh;
            done = found + old.length();
            found = Native.indexOf(this, old, done);
        } while (found >= 0);
        text += Native.substring(this, done, length());
        return text.isEmpty() ? "" : text;
    }

    public String toLowerCase() { return LetterCase.lower(this); }
    public String toUpperCase() { return LetterCase.upper(this); }

    public String trim() {
        int begin = 0;
        int end = length();
        while (begin < end && Native.charAt(this, begin) <= ' ') begin++;
        while (begin < end && Native.charAt(this, end - 1) <= ' ') end--;
        return substring(begin, end);
    }

    public String strip() { return stripLeading().stripTrailing(); }
    public boolean isBlank() { return stripLeading().isEmpty(); }

    public String stripLeading() {
        int begin = 0;
        while (begin < length() && Character.isWhitespace(Native.charAt(this, begin))) begin++;
        return begin == length() ? "" : substring(begin);
    }

    public String stripTrailing() {
        int end = length();
        while (end > 0 && Character.isWhitespace(Native.charAt(this, end - 1))) end--;
        return end == 0 ? "" : substring(0, end);
    }

    public String formatted(Object... arguments) { return format(this, arguments); }
    public boolean matches(String regex) { return Pattern.matches(regex, this); }
    public String[] split(String regex) { return split(regex, 0); }
    public String[] split(String regex, int limit) { return Splitter.split(this, regex, limit); }
    public String replaceAll(String regex, String by) { return Pattern.compile(regex).matcher(this).replaceAll(by); }
    public byte[] getBytes(Charset charset) {
        Faults.rejectNull(charset);
        return getBytes();
    }

    public String indent(int spaces) {
        String text = "";
        for (String line : Lines.of(this)) {
            int blank = line.length() - line.stripLeading().length();
            text += (spaces >= 0 ? " ".repeat(spaces) + line : line.substring(-Math.max(spaces, -blank))) + "\n";
        }
        return text;
    }

    public Stream<String> lines() { return new ObjectStream<String>(Sources.unsized(Lines.of(this))); }

    public String replaceFirst(String regex, String by) {
        return Pattern.compile(regex).matcher(this).replaceFirst(by);
    }

    public IntStream chars() {
        return new Ints(Sources.slice(length(), 0, length(), i -> (int) Native.charAt(this, i)));
    }

    /** The JDK knows their number beforehand only for a text within Latin-1. */
    public IntStream codePoints() {
        if (Text.isLatin1(this)) return chars();
        IntStream starts = IntStream.range(0, length());
        return starts.filter(i -> i == 0 || Text.pointAt(this, i - 1) <= 0xffff).map(i -> Text.pointAt(this, i));
    }

    public String toLowerCase(Locale locale) {
        Faults.rejectNull(locale);
        return toLowerCase();
    }

    public String toUpperCase(Locale locale) {
        Faults.rejectNull(locale);
        return toUpperCase();
    }
}

package java.util;

import jhorn.internal.Faults;
import jhorn.internal.Text;

public final class StringJoiner {
    private final String delimiter;
    private final String prefix;
    private final String suffix;
    private String whenEmpty;
    /** Null until something is added. */
    private String joined;

    public StringJoiner(CharSequence delimiter) { this(delimiter, "", ""); }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.prefix = textOf(prefix, "prefix");
        this.delimiter = textOf(delimiter, "delimiter");
        this.suffix = textOf(suffix, "suffix");
    }

    public StringJoiner setEmptyValue(CharSequence text) {
        whenEmpty = textOf(text, "empty value");
        return this;
    }

    public StringJoiner add(CharSequence element) {
        joined = joined == null ? Text.of(element) : joined + delimiter + element;
        return this;
    }

    public StringJoiner merge(StringJoiner other) {
        Faults.rejectNull(other);
        return other.joined == null ? this : add(other.joined);
    }

    public int length() { return toString().length(); }

    public String toString() {
        return joined != null ? prefix + joined + suffix : whenEmpty != null ? whenEmpty : prefix + suffix;
    }

    private static String textOf(CharSequence text, String role) {
        if (text == null) throw new NullPointerException("The " + role + " must not be null");
        return text.toString();
    }
}

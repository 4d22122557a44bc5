package jhorn.internal.regex;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jhorn.internal.Native;

/** String.split. The common separator of one plain character needs no pattern. */
public final class Splitter {
    private final String text;
    private final int limit;
    private String[] parts = new String[8];
    private int count;
    private int done;

    private Splitter(String text, int limit) {
        this.text = text;
        this.limit = limit;
    }

    public static String[] split(String text, String regex, int limit) {
        String separator = plainSeparator(regex);
        if (separator == null) return Pattern.compile(regex).split(text, limit);
        Splitter splitter = new Splitter(text, limit);
        while (splitter.hasRoom()) {
            int found = Native.indexOf(text, separator, splitter.done);
            if (found < 0) break;
            splitter.cut(found, found + 1);
        }
        return splitter.finish();
    }

    public static String[] split(String text, Matcher separators, int limit) {
        Splitter splitter = new Splitter(text, limit);
        while (splitter.hasRoom() && separators.find()) {
            if (separators.end() > 0) splitter.cut(separators.start(), separators.end());
        }
        return splitter.finish();
    }

    private static String plainSeparator(String regex) {
        boolean escaped = regex.length() == 2 && regex.charAt(0) == '\\';
        if (!escaped && regex.length() != 1) return null;
        char c = regex.charAt(regex.length() - 1);
        boolean special = escaped ? CharClasses.isWord(c) : ".$|()[{^?*+\\".indexOf(c) >= 0;
        return special || Character.isSurrogate(c) ? null : String.valueOf(c);
    }

    private boolean hasRoom() { return limit <= 0 || count < limit - 1; }

    private void cut(int start, int end) {
        if (count == parts.length) parts = resized(2 * count);
        parts[count++] = text.substring(done, start);
        done = end;
    }

    private String[] finish() {
        if (done == 0) return new String[] {text};
        cut(text.length(), text.length());
        while (limit == 0 && count > 0 && parts[count - 1].isEmpty()) count--;
        return resized(count);
    }

    private String[] resized(int length) {
        String[] copy = new String[length];
        for (int i = 0; i < count; i++) copy[i] = parts[i];
        return copy;
    }
}

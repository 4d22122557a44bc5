package java.util;

import jhorn.internal.Faults;
import jhorn.internal.Native;

public class StringTokenizer implements Enumeration<Object> {
    private final String text;
    private final boolean returnsDelimiters;
    private String delimiters;
    private int position;

    public StringTokenizer(String text) { this(text, " \t\n\r\f", false); }
    public StringTokenizer(String text, String delimiters) { this(text, delimiters, false); }

    public StringTokenizer(String text, String delimiters, boolean returnsDelimiters) {
        Faults.checkNotNull(text);
        this.text = text;
        this.delimiters = delimiters;
        this.returnsDelimiters = returnsDelimiters;
    }

    public boolean hasMoreTokens() { return startOfToken(position) < text.length(); }
    public boolean hasMoreElements() { return hasMoreTokens(); }
    public Object nextElement() { return nextToken(); }

    public String nextToken() {
        position = startOfToken(position);
        Elements.checkPresent(position < text.length());
        int start = position;
        position = endOfToken(start);
        return text.substring(start, position);
    }

    public String nextToken(String delimiters) {
        this.delimiters = delimiters;
        return nextToken();
    }

    public int countTokens() {
        int count = 0;
        for (int at = startOfToken(position); at < text.length(); at = startOfToken(endOfToken(at))) count++;
        return count;
    }

    private int startOfToken(int at) {
        Faults.rejectNull(delimiters);
        while (!returnsDelimiters && at < text.length() && isDelimiter(at)) at++;
        return at;
    }

    private int endOfToken(int start) {
        if (isDelimiter(start)) return start + 1;
        int end = start + 1;
        while (end < text.length() && !isDelimiter(end)) end++;
        return end;
    }

    private boolean isDelimiter(int at) {
        if (Native.indexOf(delimiters, Native.substring(text, at, at + 1), 0) < 0) return false;
        if (!Character.isSurrogate(Native.charAt(text, at))) return true;
        throw Native.unsupported("java.util.StringTokenizer has no model for supplementary delimiters");
    }
}

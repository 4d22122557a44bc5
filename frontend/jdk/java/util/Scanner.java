package java.util;

import java.io.Closeable;
import java.io.InputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jhorn.internal.Digits;
import jhorn.internal.Faults;
import jhorn.internal.Native;
import jhorn.internal.StandardInput;

/** Scans a String or standard input. */
public final class Scanner implements Iterator<String>, Closeable {
    private final StandardInput source;
    private String text;
    private int position;
    private boolean closed;
    /** Null for white space. */
    private Delimiter delimiter;

    public Scanner(String text) {
        Faults.checkNotNull(text);
        this.source = null;
        this.text = text;
    }

    public Scanner(InputStream source) {
        Faults.rejectNull(source);
        if (!(source instanceof StandardInput)) throw Native.unsupported("scanning this kind of stream has no model");
        this.source = (StandardInput) source;
    }

    public boolean hasNext() { return peek() != null; }
    public boolean hasNextInt() { return fits(peek(), Integer.MAX_VALUE); }
    public boolean hasNextLong() { return fits(peek(), Long.MAX_VALUE); }
    public boolean hasNextDouble() { return Tokens.isDecimal(peek()); }
    public boolean hasNextFloat() { return hasNextDouble(); }
    public boolean hasNextBoolean() { return Tokens.isBoolean(peek()); }
    public boolean hasNextLine() { return position < text().length(); }
    public String next() { return take(true); }
    public int nextInt() { return (int) nextInteger(Integer.MAX_VALUE); }
    public long nextLong() { return nextInteger(Long.MAX_VALUE); }
    public double nextDouble() { return Double.parseDouble(take(hasNextDouble())); }
    public float nextFloat() { return Float.parseFloat(take(hasNextDouble())); }
    public boolean nextBoolean() { return Boolean.parseBoolean(take(hasNextBoolean())); }
    public void remove() { throw new UnsupportedOperationException(); }

    public String nextLine() {
        if (!hasNextLine()) throw new NoSuchElementException("No line found");
        int start = position;
        int end = start;
        while (end < text.length() && "\n\r\u0085\u2028\u2029".indexOf(text.charAt(end)) < 0) end++;
        position = Math.min(end + (text.startsWith("\r\n", end) ? 2 : 1), text.length());
        return start == end ? "" : Native.substring(text, start, end);
    }

    public Scanner useLocale(Locale locale) {
        if (locale == null) throw Native.unsupported("scanning without a locale has no model");
        return this;
    }

    public Scanner useDelimiter(String regex) {
        Pattern pattern = Pattern.compile(regex);
        if (regex.contains("^") || regex.contains("(?<") || regex.contains("\\b") || regex.contains("\\B")) {
            throw Native.unsupported("a delimiter that looks behind itself has no model");
        }
        delimiter = new Delimiter() {
            public int skip(int at) {
                Matcher matcher = pattern.matcher(text);
                return matcher.find(at) && matcher.start() == at ? matcher.end() : at;
            }

            public int next(int at) {
                Matcher matcher = pattern.matcher(text);
                return matcher.find(at) && (matcher.end() > at || matcher.find()) ? matcher.start() : text.length();
            }
        };
        return this;
    }

    public void close() {
        if (source != null) source.close();
        closed = true;
    }

    private String text() {
        if (closed) throw new IllegalStateException("Scanner closed");
        if (source != null) source.checkReadable();
        if (text == null) text = source.drawText();
        return text;
    }

    private int startOfToken() {
        int length = text().length();
        if (delimiter != null) return delimiter.skip(position);
        int at = position;
        while (at < length && Character.isWhitespace(text.charAt(at))) at++;
        return at;
    }

    /** The token that starts here, or null at the end. */
    private String tokenAt(int start) {
        if (start == text.length()) return null;
        int end = delimiter == null ? start : delimiter.next(start);
        while (delimiter == null && end < text.length() && !Character.isWhitespace(text.charAt(end))) end++;
        return start == end ? "" : Native.substring(text, start, end);
    }

    private String peek() { return tokenAt(startOfToken()); }

    /** Even a failure skips the delimiter. */
    private String take(boolean acceptable) {
        position = startOfToken();
        String token = tokenAt(position);
        Elements.checkPresent(token != null);
        if (!acceptable) throw new InputMismatchException();
        position += token.length();
        return token;
    }

    private long nextInteger(long max) {
        String token = take(Tokens.isInteger(peek()));
        try {
            return Digits.parse(token.replace(",", ""), 10, max);
        } catch (NumberFormatException tooLarge) {
            position -= token.length();
            throw new InputMismatchException(tooLarge.getMessage());
        }
    }

    private static boolean fits(String token, long max) {
        if (!Tokens.isInteger(token)) return false;
        try {
            Digits.parse(token.replace(",", ""), 10, max);
            return true;
        } catch (NumberFormatException tooLarge) {
            return false;
        }
    }

    private interface Delimiter {
        /** Past the delimiter that starts here, if one does. */
        int skip(int at);
        /** Where the next delimiter starts. */
        int next(int at);
    }
}

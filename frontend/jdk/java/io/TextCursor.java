package java.io;

import jhorn.internal.Faults;
import jhorn.internal.Native;

/** The state of a reader over a text. */
final class TextCursor {
    private final String text;
    private int position;
    boolean closed;

    TextCursor(String text) { this.text = text; }

    int read() throws IOException {
        checkOpen(closed);
        return position < text.length() ? Native.charAt(text, position++) : -1;
    }

    int read(char[] chars, int offset, int count) throws IOException {
        checkOpen(closed);
        Faults.checkSpan(offset, count, chars.length);
        if (count > 0 && position == text.length()) return -1;
        int taken = Math.min(count, text.length() - position);
        for (int i = 0; i < taken; i++) chars[offset + i] = Native.charAt(text, position++);
        return taken;
    }

    /** Null at the end. */
    String readLine() throws IOException {
        checkOpen(closed);
        int start = position;
        if (start == text.length()) return null;
        int end = Math.min(endAt("\n"), endAt("\r"));
        position = Math.min(end + (text.startsWith("\r\n", end) ? 2 : 1), text.length());
        return Native.substring(text, start, end);
    }

    String takeRest() throws IOException {
        checkOpen(closed);
        String rest = Native.substring(text, position, text.length());
        position = text.length();
        return rest;
    }

    int remaining() { return text.length() - position; }

    static void checkOpen(boolean closed) throws IOException {
        if (closed) throw new IOException("Stream closed");
    }

    private int endAt(String terminator) {
        int found = Native.indexOf(text, terminator, position);
        return found < 0 ? text.length() : found;
    }
}

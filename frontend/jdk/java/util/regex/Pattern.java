package java.util.regex;

import java.io.Serializable;
import java.util.stream.Stream;
import jhorn.internal.Faults;
import jhorn.internal.Native;
import jhorn.internal.regex.RegexParser;
import jhorn.internal.regex.Splitter;

public final class Pattern implements Serializable {
    public static final int CASE_INSENSITIVE = 2;
    public static final int MULTILINE = 8;
    public static final int DOTALL = 32;

    private final String regex;
    final RegexParser parsed;

    private Pattern(String regex, int flags) {
        this.regex = regex;
        parsed = new RegexParser(regex, flags);
    }

    public static Pattern compile(String regex) { return new Pattern(regex, 0); }
    public static Pattern compile(String regex, int flags) { return new Pattern(regex, flags); }
    public static boolean matches(String regex, CharSequence text) { return compile(regex).matcher(text).matches(); }
    public static String quote(String text) { return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E"; }

    public String pattern() { return regex; }
    public String toString() { return regex; }
    public String[] split(CharSequence text) { return split(text, 0); }

    public String[] split(CharSequence text, int limit) {
        return Splitter.split(text.toString(), matcher(text), limit);
    }

    public Stream<String> splitAsStream(CharSequence text) {
        if (!(text instanceof String)) throw Native.unsupported("splitting a text that is no String has no model");
        // The JDK's stream does not know its size.
        return Stream.of(split(text)).filter(part -> true);
    }

    public Matcher matcher(CharSequence text) {
        Faults.checkNotNull(text);
        if (!(text instanceof String)) throw Native.unsupported("matching a text that can change has no model");
        return new Matcher(this, (String) text);
    }
}

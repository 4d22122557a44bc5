package java.text;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jhorn.internal.Native;
import jhorn.internal.Text;

/** Only placeholders such as `{0}`, and no quoting. */
public class MessageFormat extends Format {
    private MessageFormat() {}

    public static String format(String pattern, Object... arguments) {
        Pattern placeholder = Pattern.compile("\\{(0|[1-9]\\d?)\\}");
        if (pattern.contains("'") || placeholder.matcher(pattern).replaceAll("").contains("{")) {
            throw Native.unsupported("quotes and styles in a MessageFormat have no model");
        }
        return Text.copy(placeholder.matcher(pattern).replaceAll(match -> {
            int index = Integer.parseInt(match.group(1));
            boolean isGiven = arguments != null && index < arguments.length;
            return Matcher.quoteReplacement(isGiven ? textOf(arguments[index]) : match.group());
        }));
    }

    private static String textOf(Object value) {
        return value instanceof Number ? NumberFormat.getInstance(Locale.US).format(value) : "" + value;
    }
}

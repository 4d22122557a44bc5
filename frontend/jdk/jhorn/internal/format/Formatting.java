package jhorn.internal.format;

import java.util.function.Consumer;
import jhorn.internal.Text;

/** The format strings of java.util.Formatter. */
public final class Formatting {
    private Formatting() {}

    public static String format(String format, Object[] arguments) {
        String[] text = {""};
        write(format, arguments, piece -> text[0] += piece);
        return Text.copy(text[0]);
    }

    /** A malformed format fails before anything is written; a wrong argument only when its turn comes. */
    public static void write(String format, Object[] arguments, Consumer<String> out) {
        for (int at = format.indexOf("%"); at >= 0;) at = format.indexOf("%", new Specifier(format, at).end);
        int done = 0;
        int next = 0;
        int last = -1;
        for (int at = format.indexOf("%"); at >= 0; at = format.indexOf("%", done)) {
            if (at > done) out.accept(format.substring(done, at));
            Specifier specifier = new Specifier(format, at);
            done = specifier.end;
            Object argument = null;
            if (specifier.takesArgument()) {
                if (!specifier.has('<')) last = specifier.position > 0 ? specifier.position - 1 : next++;
                if (last < 0 || arguments != null && last >= arguments.length) throw specifier.missingArgument();
                argument = arguments == null ? null : arguments[last];
            }
            out.accept(specifier.convert(argument));
        }
        if (done < format.length()) out.accept(format.substring(done));
    }
}

import java.util.Locale;

public class Formats {
    static final String[] WHOLE = {"%d", "%5d", "%-5d|", "%05d", "%+d", "% d", "%,d", "%(,012d", "%x", "%#010X", "%#o",
            "%s"};
    static final String[] REAL = {"%f", "%.0f", "%.1f", "%.2f", "%10.3f", "%-9.1f|", "%+09.2f", "%,.2f", "%(.1f",
            "%.20f", "%e", "%.0e", "%12.2E"};
    static final String[] OTHER = {"%s", "%S", "%6s", "%-6.2s|", "%b", "%5B", "%c", "%3C", "%d", "%f", "%x"};

    static final class Loud {
        public String toString() {
            System.out.print("(asked)");
            return "loud";
        }
    }

    /** A literal format is taken apart before the run. */
    static void literals(int i, double d, Object any) {
        Show.value(() -> String.format("%d|%5d|%-5d|%05d|%+,d|%s|%%%n", i, (byte) i, (short) i, i, 1000L * i, i));
        Show.value(() -> String.format("%f|%.2f|%-9.0f|%+,012.1f|%s|%.1s", d, (float) d, d, d, d, i));
        Show.value(() -> "%c%3s%-6b%.2s|%-4.2s|%s".formatted('c', 'd', i > 0, true, "text", (String) null));
        Show.value(() -> String.format("%s %d", String.valueOf(i), any));
        Show.value(() -> String.format("%.3f", any));
        Show.value(() -> String.format("%d", d));
        Show.value(() -> String.format("%d", 'c'));
        Show.value(() -> String.format("%d", String.valueOf(i)));
        Show.value(() -> String.format("") == "");
        Show.effect(() -> System.out.printf("before %s %d after%n", new Loud(), any).print("."));
    }

    public static void main(String[] args) {
        literals(0, -0.0, null);
        literals(-1234, 98765.4321, 7L);
        literals(300, Double.NaN, 0.5f);
        for (Object value : new Object[] {0, -7, 1234567, Long.MIN_VALUE, (byte) -1, (short) -300, null}) {
            for (String format : WHOLE) Show.value(() -> format + " " + String.format(format, value));
        }
        for (Object value : new Object[] {0.0, -0.0, 0.5, 0.05, 0.125, 1.005, 0.004, -99.996, 9.5, 1234567.891, 1e-7,
                1e23, 0.1f, Double.NaN, -1 / 0.0}) {
            for (String format : REAL) Show.value(() -> format + " " + String.format(format, value));
        }
        for (Object value : new Object[] {"text", 'c', 65, false, null, 1.5}) {
            for (String format : OTHER) Show.value(() -> format + " " + format.formatted(value));
        }
        for (String format : new String[] {"", "plain", "%%%n", "%3%", "%2$s %s %<s %s %1$s", "%", "100% sure", "%q",
                "%.2d", "%5", "%.f", "%!"}) {
            Show.kind(() -> String.format(Locale.US, format, 1, 2));
        }
        Show.value(() -> String.format("%q"));
        Show.value(() -> String.format("%05S", 1));
        Show.value(() -> String.format("%.2d", 1));
        Show.value(() -> String.format("%"));
        Show.value(() -> String.format("%s", (Object[]) null));
        Show.value(() -> String.format("%s %s", 1));
        Show.effect(() -> System.out.printf("before %d %d after", 1, "two"));
        Show.effect(() -> System.out.format("%s%n", new StringBuilder("built")));
    }
}

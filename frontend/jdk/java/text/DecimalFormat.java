package java.text;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jhorn.internal.Native;

/** Only patterns such as `$#,##0.0#`: digits, groups of three, and a dollar or percent sign. */
public class DecimalFormat extends NumberFormat {
    private final String prefix;
    private final String suffix;
    private final boolean groups;
    private final int leastWhole;
    private final int leastPlaces;

    public DecimalFormat(String pattern) { this(parts(pattern)); }

    private DecimalFormat(Matcher parts) {
        super(parts.group(3) == null ? 0 : parts.group(3).length(), parts.group(4).isEmpty() ? 1 : 100);
        String whole = parts.group(2);
        prefix = parts.group(1);
        suffix = parts.group(4);
        groups = whole.contains(",");
        leastPlaces = parts.group(3) == null ? 0 : zerosIn(parts.group(3));
        // The JDK reads `#.##` as `0.##`.
        leastWhole = zerosIn(whole) == 0 && leastPlaces == 0 && parts.group(3) != null ? 1 : zerosIn(whole);
    }

    String $layOut(boolean isNegative, BigDecimal size) {
        BigDecimal shortest = size.stripTrailingZeros();
        String text = shortest.setScale(Math.max(shortest.scale(), leastPlaces)).toPlainString();
        int point = text.contains(".") ? text.indexOf('.') : text.length();
        if (point < leastWhole) {
            text = "0".repeat(leastWhole - point) + text;
            point = leastWhole;
        }
        if (leastWhole == 0 && text.startsWith("0.")) text = text.substring(1);
        for (int at = point - 3; groups && at > 0; at -= 3) text = text.substring(0, at) + "," + text.substring(at);
        return (isNegative ? "-" : "") + prefix + text + suffix;
    }

    private static int zerosIn(String digits) { return digits.length() - digits.replace("0", "").length(); }

    private static Matcher parts(String pattern) {
        Matcher parts = Pattern.compile("(\\$?)(#+,##[#0]|#+0*|0+)(?:\\.(0+#*|#+))?(%?)").matcher(pattern);
        if (pattern.length() > 99 || !parts.matches()) throw Native.unsupported("this DecimalFormat has no model");
        return parts;
    }
}

package java.time.format;

import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jhorn.internal.Native;
import jhorn.internal.Text;

/** Only common fields between plain punctuation. It parses numbers of fixed width that make a valid date or time. */
public final class DateTimeFormatter {
    private static final String PART = "yyyy|uuuu|M{1,4}|dd?|E{1,4}|HH?|mm|ss|[-/:,. ]+";

    /** Each is a run of one letter, or punctuation. */
    private final List<String> parts = new ArrayList<String>();

    private DateTimeFormatter(String pattern) {
        Matcher runs = Pattern.compile("y+|u+|M+|d+|E+|H+|m+|s+|[^yuMdEHms]+").matcher(pattern);
        while (runs.find()) {
            if (!runs.group().matches(PART)) throw Native.unsupported("this pattern of a date has no model");
            parts.add(runs.group());
        }
    }

    public static DateTimeFormatter ofPattern(String pattern) { return new DateTimeFormatter(pattern); }

    public static DateTimeFormatter ofPattern(String pattern, Locale locale) {
        if (locale == Locale.US || locale == Locale.ENGLISH) return ofPattern(pattern);
        throw Native.unsupported("dates in this locale have no model");
    }

    /** The date or the time may be null. */
    public String $format(LocalDate date, LocalTime time) {
        String text = Text.copy("");
        for (String part : parts) text += isField(part) ? field(part, date, time) : part;
        return text;
    }

    public LocalDate $date(CharSequence text) {
        int year = number(text, parts.contains("yyyy") ? "yyyy" : "uuuu");
        int month = number(text, "MM");
        int day = number(text, "dd");
        if (day > LocalDate.of(year, month, 1).lengthOfMonth()) throw unparsed();
        return LocalDate.of(year, month, day);
    }

    public LocalTime $time(CharSequence text) {
        // The JDK also checks a date that it was not asked for.
        if (parts.contains("dd")) $date(text);
        return LocalTime.of(number(text, "HH"), number(text, "mm"), parts.contains("ss") ? number(text, "ss") : 0);
    }

    private static boolean isField(String part) { return part.charAt(0) >= 'A'; }

    private static String field(String part, LocalDate date, LocalTime time) {
        char letter = part.charAt(0);
        if ("Hms".indexOf(letter) >= 0 ? time == null : date == null) {
            throw Native.unsupported("formatting a field that the value lacks has no model");
        }
        if (letter == 'E' || letter == 'M' && part.length() > 2) {
            String name = letter == 'E' ? date.getDayOfWeek().name() : date.getMonth().name();
            return name.charAt(0) + name.substring(1, part.length() == 4 ? name.length() : 3).toLowerCase();
        }
        String digits = String.valueOf(switch (letter) {
            case 'M' -> date.getMonthValue();
            case 'd' -> date.getDayOfMonth();
            case 'H' -> time.getHour();
            case 'm' -> time.getMinute();
            case 's' -> time.getSecond();
            default -> date.getYear();
        });
        return "0".repeat(Math.max(0, part.length() - digits.length())) + digits;
    }

    /** One field of a text in which each occurs once and within its range. A part is as wide as its text. */
    private int number(CharSequence source, String wanted) {
        String pattern = String.join("", parts);
        if (!(source instanceof String text) || text.length() != pattern.length() || !parts.contains(wanted)
                || parts.contains("yyyy") && parts.contains("uuuu")) {
            throw unparsed();
        }
        int at = 0;
        for (String part : parts) {
            String piece = text.substring(at, at + part.length());
            if (isField(part) ? pattern.lastIndexOf(part) != pattern.indexOf(part) || !fits(part, piece)
                    : !piece.equals(part)) {
                throw unparsed();
            }
            at += part.length();
        }
        return Integer.parseInt(text.substring(pattern.indexOf(wanted), pattern.indexOf(wanted) + wanted.length()));
    }

    private static boolean fits(String part, String piece) {
        return piece.matches(switch (part) {
            case "yyyy", "uuuu" -> "(?!0000)\\d{4}";
            case "MM" -> "0[1-9]|1[0-2]";
            case "dd" -> "0[1-9]|[12]\\d|3[01]";
            case "HH" -> "[01]\\d|2[0-3]";
            case "mm", "ss" -> "[0-5]\\d";
            default -> throw unparsed();
        });
    }

    private static Error unparsed() { return Native.unsupported("parsing this date or time has no model"); }
}

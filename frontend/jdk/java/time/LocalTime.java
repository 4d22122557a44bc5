package java.time;

import java.io.Serializable;
import java.time.format.DateTimeFormatter;

/** Only whole seconds. */
public final class LocalTime implements Comparable<LocalTime>, Serializable {
    static final int DAY = 86_400;

    private final int seconds;

    LocalTime(long seconds) { this.seconds = Math.floorMod(seconds, DAY); }

    public static LocalTime of(int hour, int minute) { return of(hour, minute, 0); }

    public static LocalTime of(int hour, int minute, int second) {
        return new LocalTime(3600 * checked(hour, "HourOfDay", 23) + 60 * checked(minute, "MinuteOfHour", 59)
                + checked(second, "SecondOfMinute", 59));
    }

    public static LocalTime parse(CharSequence text) {
        boolean isShort = text instanceof String && text.length() == 5;
        return parse(text, DateTimeFormatter.ofPattern(isShort ? "HH:mm" : "HH:mm:ss"));
    }

    public static LocalTime parse(CharSequence text, DateTimeFormatter format) { return format.$time(text); }

    public int getHour() { return seconds / 3600; }
    public int getMinute() { return seconds / 60 % 60; }
    public int getSecond() { return seconds % 60; }
    public int toSecondOfDay() { return seconds; }
    public LocalTime plusHours(long hours) { return new LocalTime(seconds + hours % DAY * 3600); }
    public LocalTime plusMinutes(long minutes) { return new LocalTime(seconds + minutes % DAY * 60); }
    public boolean isBefore(LocalTime other) { return seconds < other.seconds; }
    public boolean isAfter(LocalTime other) { return seconds > other.seconds; }
    public int compareTo(LocalTime other) { return Integer.compare(seconds, other.seconds); }
    public boolean equals(Object other) { return other instanceof LocalTime that && seconds == that.seconds; }
    public int hashCode() { return Long.hashCode(seconds * 1_000_000_000L); }
    public String format(DateTimeFormatter format) { return format.$format(null, this); }

    public String toString() {
        String text = String.format("%02d:%02d", getHour(), getMinute());
        return getSecond() == 0 ? text : text + String.format(":%02d", getSecond());
    }

    private static int checked(int value, String field, int most) {
        if (value >= 0 && value <= most) return value;
        throw new DateTimeException("Invalid value for " + field + " (valid values 0 - " + most + "): " + value);
    }
}

package java.time;

import java.io.Serializable;
import java.time.temporal.Temporal;
import jhorn.internal.Faults;
import jhorn.internal.Native;

/** Only whole milliseconds, and none that are negative. */
public final class Duration implements Comparable<Duration>, Serializable {
    public static final Duration ZERO = ofMillis(0);

    private static final long LONGEST = 1L << 60;

    private final long millis;

    private Duration(long count, long unit) {
        if (count < 0 || unit < 0 || unit > 0 && count > LONGEST / unit) {
            throw Native.unsupported("a Duration that is negative or this long has no model");
        }
        millis = count * unit;
    }

    public static Duration ofMillis(long millis) { return new Duration(millis, 1); }
    public static Duration ofSeconds(long seconds) { return new Duration(seconds, 1000); }
    public static Duration ofMinutes(long minutes) { return new Duration(minutes, 60_000); }
    public static Duration ofHours(long hours) { return new Duration(hours, 3_600_000); }
    public static Duration ofDays(long days) { return new Duration(days, 86_400_000); }

    public static Duration between(Temporal start, Temporal end) {
        Object from = start;
        Object to = end;
        if (from instanceof LocalTime first && to instanceof LocalTime last) {
            return ofSeconds(last.toSecondOfDay() - first.toSecondOfDay());
        }
        return ofSeconds(LocalDateTime.$of(to).epochSecond() - LocalDateTime.$of(from).epochSecond());
    }

    public Duration plus(Duration other) { return ofMillis(millis + other.millis); }
    public Duration minus(Duration other) { return ofMillis(millis - other.millis); }
    public Duration multipliedBy(long factor) { return new Duration(millis, factor); }
    public boolean isZero() { return millis == 0; }
    public long toMillis() { return millis; }
    public long toSeconds() { return millis / 1000; }
    public long getSeconds() { return toSeconds(); }
    public long toMinutes() { return toSeconds() / 60; }
    public long toHours() { return toMinutes() / 60; }
    public long toDays() { return toHours() / 24; }
    public int toMillisPart() { return (int) (millis % 1000); }
    public int toSecondsPart() { return (int) (toSeconds() % 60); }
    public int toMinutesPart() { return (int) (toMinutes() % 60); }
    public int toHoursPart() { return (int) (toHours() % 24); }
    public int getNano() { return 1_000_000 * toMillisPart(); }
    public boolean equals(Object other) { return other instanceof Duration that && millis == that.millis; }
    public int hashCode() { return Long.hashCode(toSeconds()) + 51 * getNano(); }

    public int compareTo(Duration other) {
        Faults.checkNotNull(other);
        int order = Long.compare(toSeconds(), other.toSeconds());
        return order != 0 ? order : getNano() - other.getNano();
    }

    public String toString() {
        if (isZero()) return "PT0S";
        String text = "PT" + (toHours() > 0 ? toHours() + "H" : "");
        if (toMinutesPart() > 0) text += toMinutesPart() + "M";
        if (millis % 60_000 == 0) return text;
        String fraction = "." + String.valueOf(1000 + toMillisPart()).substring(1);
        while (fraction.endsWith("0") || fraction.endsWith(".")) {
            fraction = fraction.substring(0, fraction.length() - 1);
        }
        return text + toSecondsPart() + fraction + "S";
    }
}

package java.time;

import java.io.Serializable;
import java.time.chrono.ChronoLocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAmount;
import java.util.Objects;
import jhorn.internal.Native;

public final class LocalDateTime implements Comparable<ChronoLocalDateTime<?>>, Serializable {
    private final LocalDate date;
    private final LocalTime time;

    private LocalDateTime(LocalDate date, LocalTime time) {
        this.date = Objects.requireNonNull(date, "date");
        this.time = Objects.requireNonNull(time, "time");
    }

    public static LocalDateTime of(LocalDate date, LocalTime time) { return new LocalDateTime(date, time); }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute) {
        return LocalDate.of(year, month, day).atTime(hour, minute);
    }

    public static LocalDateTime parse(CharSequence text, DateTimeFormatter format) {
        return of(format.$date(text), format.$time(text));
    }

    public LocalDate toLocalDate() { return date; }
    public LocalTime toLocalTime() { return time; }
    public int getHour() { return time.getHour(); }
    public int getMinute() { return time.getMinute(); }
    public DayOfWeek getDayOfWeek() { return date.getDayOfWeek(); }
    public LocalDateTime plusDays(long days) { return of(date.plusDays(days), time); }
    public LocalDateTime plusHours(long hours) { return later(hours, 3600); }
    public LocalDateTime plusMinutes(long minutes) { return later(minutes, 60); }
    public boolean isBefore(ChronoLocalDateTime<?> other) { return compareTo(other) < 0; }
    public boolean isAfter(ChronoLocalDateTime<?> other) { return compareTo(other) > 0; }
    public boolean equals(Object other) { return other instanceof LocalDateTime that && order(that) == 0; }
    public int compareTo(ChronoLocalDateTime<?> other) { return order($of(other)); }
    public int hashCode() { return date.hashCode() ^ time.hashCode(); }
    public String toString() { return date + "T" + time; }
    public String format(DateTimeFormatter format) { return format.$format(date, time); }

    public LocalDateTime plus(TemporalAmount amount) {
        if ((Object) amount instanceof Duration length && length.getNano() == 0) return later(length.toSeconds(), 1);
        throw Native.unsupported("adding anything but a Duration of whole seconds has no model");
    }

    static LocalDateTime $of(Object moment) {
        if (moment instanceof LocalDateTime local) return local;
        throw Native.unsupported("a moment that is null or no LocalDateTime has no model");
    }

    long epochSecond() { return date.toEpochDay() * LocalTime.DAY + time.toSecondOfDay(); }

    private int order(LocalDateTime that) {
        return date.equals(that.date) ? time.compareTo(that.time) : date.order(that.date);
    }

    private LocalDateTime later(long count, int unit) {
        long seconds = time.toSecondOfDay() + LocalDate.bounded(count) * unit;
        return of(date.plusDays(Math.floorDiv(seconds, (long) LocalTime.DAY)), new LocalTime(seconds));
    }
}

package java.time;

import java.io.Serializable;
import java.time.chrono.ChronoLocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAdjuster;
import jhorn.internal.Faults;
import jhorn.internal.Native;
import jhorn.internal.format.CalendarDay;

/** Only the years 1 to 9999. */
public final class LocalDate implements Comparable<ChronoLocalDate>, Serializable, CalendarDay {
    private static final int LAST_YEAR = 9999;
    private static final int DAYS_BEFORE_1970 = 719_162;

    private final int year;
    private final int month;
    private final int day;

    private LocalDate(long year, int month, int day) {
        if (year < 1 || year > LAST_YEAR) throw outOfRange();
        this.year = (int) year;
        this.month = month;
        this.day = day;
    }

    public static LocalDate of(int year, int month, int day) {
        LocalDate date = new LocalDate(year, month, day);
        if (month < 1 || month > 12) throw invalid("value for MonthOfYear (valid values 1 - 12): " + month);
        if (day < 1 || day > 31) throw invalid("value for DayOfMonth (valid values 1 - 28/31): " + day);
        if (day <= date.lengthOfMonth()) return date;
        if (day == 29) throw invalid("date 'February 29' as '" + year + "' is not a leap year");
        throw invalid("date '" + date.getMonth() + " " + day + "'");
    }

    public static LocalDate of(int year, Month month, int day) {
        if (month == null) throw Native.unsupported("a LocalDate without a month has no model");
        return of(year, month.getValue(), day);
    }

    public static LocalDate parse(CharSequence source) {
        if (!(source instanceof String text && text.matches("\\d{4}-\\d\\d-\\d\\d"))) {
            throw Native.unsupported("parsing a malformed date has no model");
        }
        try {
            return of(Integer.parseInt(text.substring(0, 4)), Integer.parseInt(text.substring(5, 7)),
                    Integer.parseInt(text.substring(8)));
        } catch (DateTimeException cause) {
            String message = "Text '" + text + "' could not be parsed: " + cause.getMessage();
            throw new DateTimeParseException(message, text, 0, cause);
        }
    }

    public static LocalDate parse(CharSequence text, DateTimeFormatter format) { return format.$date(text); }

    public static LocalDate ofEpochDay(long epochDay) {
        long days = bounded(epochDay) + DAYS_BEFORE_1970;
        if (days < 0) throw outOfRange();
        long year = days / 366 + 1;
        while (daysBefore(year + 1) <= days) year++;
        LocalDate date = new LocalDate(year, 1, (int) (days - daysBefore(year)) + 1);
        while (date.day > date.lengthOfMonth()) {
            date = new LocalDate(year, date.month + 1, date.day - date.lengthOfMonth());
        }
        return date;
    }

    public int getYear() { return year; }
    public int getMonthValue() { return month; }
    public int getDayOfMonth() { return day; }
    public Month getMonth() { return Month.values()[month - 1]; }
    public DayOfWeek getDayOfWeek() { return DayOfWeek.THURSDAY.plus(toEpochDay()); }
    public boolean isLeapYear() { return lengthOfYear() == 366; }
    public int lengthOfYear() { return (int) (daysBefore(year + 1) - daysBefore(year)); }
    public int lengthOfMonth() { return getMonth().length(isLeapYear()); }
    public long toEpochDay() { return daysBefore(year) + getDayOfYear() - 1 - DAYS_BEFORE_1970; }
    public LocalDate plusDays(long days) { return ofEpochDay(toEpochDay() + bounded(days)); }
    public LocalDate plusWeeks(long weeks) { return plusDays(7 * bounded(weeks)); }
    public LocalDate plusYears(long years) { return plusMonths(12 * bounded(years)); }
    public LocalDate minusDays(long days) { return plusDays(-days); }
    public LocalDate minusWeeks(long weeks) { return plusWeeks(-weeks); }
    public LocalDate minusMonths(long months) { return plusMonths(-months); }
    public LocalDate minusYears(long years) { return plusYears(-years); }
    public boolean isBefore(ChronoLocalDate other) { return order($of(other)) < 0; }
    public boolean isAfter(ChronoLocalDate other) { return order($of(other)) > 0; }
    public boolean isEqual(ChronoLocalDate other) { return order($of(other)) == 0; }
    public int compareTo(ChronoLocalDate other) { return order($of(other)); }
    public boolean equals(Object other) { return other instanceof LocalDate that && order(that) == 0; }
    public int hashCode() { return (year & ~0x7ff) ^ ((year << 11) + (month << 6) + day); }
    public String toString() { return String.format("%04d-%02d-%02d", year, month, day); }

    public String format(DateTimeFormatter format) { return format.$format(this, null); }
    public LocalDateTime atStartOfDay() { return atTime(0, 0); }
    public LocalDateTime atTime(int hour, int minute) { return atTime(LocalTime.of(hour, minute)); }
    public LocalDateTime atTime(LocalTime time) { return LocalDateTime.of(this, time); }

    public LocalDate with(TemporalAdjuster adjuster) {
        Faults.checkNotNull(adjuster);
        return $of(adjuster.adjustInto((Temporal) (Object) this));
    }

    public int getDayOfYear() {
        int days = day;
        for (int earlier = 0; earlier < month - 1; earlier++) days += Month.values()[earlier].length(isLeapYear());
        return days;
    }

    public LocalDate plusMonths(long months) {
        long total = 12L * year + month - 1 + bounded(months);
        LocalDate first = new LocalDate(total / 12, (int) (total % 12) + 1, 1);
        return new LocalDate(first.year, first.month, Math.min(day, first.lengthOfMonth()));
    }

    public static LocalDate $of(Object date) {
        if (date instanceof LocalDate local) return local;
        throw Native.unsupported("a date that is null or no LocalDate has no model");
    }

    int order(LocalDate that) {
        return year != that.year ? year - that.year : month != that.month ? month - that.month : day - that.day;
    }

    private static long daysBefore(long year) {
        long past = year - 1;
        return 365 * past + past / 4 - past / 100 + past / 400;
    }

    static long bounded(long amount) {
        if (amount != (int) amount) throw outOfRange();
        return amount;
    }

    private static RuntimeException invalid(String what) { return new DateTimeException("Invalid " + what); }
    private static Error outOfRange() { return Native.unsupported("a year outside 1 to 9999 has no model"); }
}

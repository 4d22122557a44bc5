package java.time;

import java.io.Serializable;

/** Only the time between two dates. */
public final class Period implements Serializable {
    private final int months;
    private final int days;

    private Period(int months, int days) {
        this.months = months;
        this.days = days;
    }

    public static Period between(LocalDate start, LocalDate end) {
        int months = 12 * (end.getYear() - start.getYear()) + end.getMonthValue() - start.getMonthValue();
        int days = end.getDayOfMonth() - start.getDayOfMonth();
        if (months < 0 && days > 0) return new Period(months + 1, days - end.lengthOfMonth());
        if (months <= 0 || days >= 0) return new Period(months, days);
        return new Period(months - 1, (int) (end.toEpochDay() - start.plusMonths(months - 1).toEpochDay()));
    }

    public int getYears() { return months / 12; }
    public int getMonths() { return months % 12; }
    public int getDays() { return days; }
    public long toTotalMonths() { return months; }

    public String toString() {
        if (months == 0 && days == 0) return "P0D";
        return "P" + part(getYears(), "Y") + part(getMonths(), "M") + part(days, "D");
    }

    private static String part(int count, String unit) { return count == 0 ? "" : count + unit; }
}

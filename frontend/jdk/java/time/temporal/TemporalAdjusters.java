package java.time.temporal;

import java.time.DayOfWeek;
import java.time.LocalDate;
import jhorn.internal.Faults;

/** Only for a LocalDate. */
public final class TemporalAdjusters {
    private TemporalAdjusters() {}

    public static TemporalAdjuster next(DayOfWeek day) { return seeking(day, 1, 1); }
    public static TemporalAdjuster nextOrSame(DayOfWeek day) { return seeking(day, 0, 1); }
    public static TemporalAdjuster previous(DayOfWeek day) { return seeking(day, -1, -1); }
    public static TemporalAdjuster previousOrSame(DayOfWeek day) { return seeking(day, 0, -1); }

    private static TemporalAdjuster seeking(DayOfWeek day, int firstStep, int step) {
        Faults.checkNotNull(day);
        return start -> {
            LocalDate date = LocalDate.$of(start).plusDays(firstStep);
            while (date.getDayOfWeek() != day) date = date.plusDays(step);
            return (Temporal) (Object) date;
        };
    }
}

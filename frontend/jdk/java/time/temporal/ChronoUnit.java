package java.time.temporal;

import java.time.LocalDate;
import jhorn.internal.Native;

public enum ChronoUnit {
    NANOS, MICROS, MILLIS, SECONDS, MINUTES, HOURS, HALF_DAYS, DAYS, WEEKS, MONTHS, YEARS, DECADES, CENTURIES,
    MILLENNIA, ERAS, FOREVER;

    public long between(Temporal start, Temporal end) {
        LocalDate from = LocalDate.$of(start);
        LocalDate to = LocalDate.$of(end);
        long days = to.toEpochDay() - from.toEpochDay();
        long months = 12L * (to.getYear() - from.getYear()) + to.getMonthValue() - from.getMonthValue();
        if (months * (to.getDayOfMonth() - from.getDayOfMonth()) < 0) months -= Long.signum(months);
        return switch (this) {
            case DAYS -> days;
            case WEEKS -> days / 7;
            case MONTHS -> months;
            case YEARS -> months / 12;
            default -> throw Native.unsupported("this unit between two dates has no model");
        };
    }

    public String toString() {
        return this == HALF_DAYS ? "HalfDays" : name().charAt(0) + name().substring(1).toLowerCase();
    }
}

package java.time;

public enum Month {
    JANUARY, FEBRUARY, MARCH, APRIL, MAY, JUNE, JULY, AUGUST, SEPTEMBER, OCTOBER, NOVEMBER, DECEMBER;

    public int getValue() { return ordinal() + 1; }

    public int length(boolean inLeapYear) {
        if (this == FEBRUARY) return inLeapYear ? 29 : 28;
        return this == APRIL || this == JUNE || this == SEPTEMBER || this == NOVEMBER ? 30 : 31;
    }
}

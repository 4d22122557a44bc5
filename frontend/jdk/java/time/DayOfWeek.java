package java.time;

public enum DayOfWeek {
    MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY;

    public int getValue() { return ordinal() + 1; }
    public DayOfWeek plus(long days) { return values()[(ordinal() + Math.floorMod(days, 7)) % 7]; }
}

package java.time;

import java.io.Serializable;

public final class YearMonth implements Comparable<YearMonth>, Serializable {
    private final LocalDate first;

    private YearMonth(LocalDate first) { this.first = first; }

    public static YearMonth of(int year, int month) { return new YearMonth(LocalDate.of(year, month, 1)); }
    public static YearMonth of(int year, Month month) { return new YearMonth(LocalDate.of(year, month, 1)); }

    public int getYear() { return first.getYear(); }
    public int getMonthValue() { return first.getMonthValue(); }
    public int lengthOfMonth() { return first.lengthOfMonth(); }
    public LocalDate atDay(int day) { return LocalDate.of(getYear(), getMonthValue(), day); }
    public LocalDate atEndOfMonth() { return atDay(lengthOfMonth()); }
    public YearMonth plusMonths(long months) { return new YearMonth(first.plusMonths(months)); }
    public int compareTo(YearMonth other) { return first.order(other.first); }
    public boolean equals(Object other) { return other instanceof YearMonth that && first.equals(that.first); }
    public int hashCode() { return getYear() ^ getMonthValue() << 27; }
    public String toString() { return first.toString().substring(0, 7); }
}

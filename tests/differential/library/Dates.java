import java.time.*;
import java.time.temporal.ChronoUnit;
import java.util.Random;

public class Dates {
    public static void main(String[] args) {
        Random random = new Random(3);
        LocalDate last = LocalDate.parse("2000-02-29");
        for (int i = 0; i < 40; i++) {
            LocalDate date = LocalDate.ofEpochDay(random.nextInt(60_000) - 30_000);
            System.out.println(date + " " + date.getDayOfWeek() + " " + date.getDayOfYear() + " " + date.hashCode() + " "
                    + date.compareTo(last) + " " + date.minusMonths(i) + " " + last.plusYears(i) + " " + date.plusWeeks(i) + " "
                    + ChronoUnit.MONTHS.between(last, date) + " " + ChronoUnit.YEARS.between(date, last) + " "
                    + ChronoUnit.WEEKS.between(date, last) + " " + date.isBefore(last));
            last = date;
        }
        for (int[] parts : new int[][] {{2023, 2, 29}, {2024, 2, 30}, {2024, 13, 1}, {2024, 4, 31}, {2024, 1, 0}, {1900, 2, 29}}) {
            try {
                LocalDate.of(parts[0], parts[1], parts[2]);
            } catch (DateTimeException e) {
                System.out.println(e);
            }
        }
        for (long millis : new long[] {0, 5, 10_000, 10_500, 60_000, 3_600_000, 90_061_010}) {
            Duration span = Duration.ofMillis(millis);
            System.out.println(span + " " + span.hashCode() + " " + span.compareTo(Duration.ofSeconds(10)) + " " + span.toHoursPart());
        }
        System.out.println(java.util.Arrays.toString(ChronoUnit.values()));
    }
}

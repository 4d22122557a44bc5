import java.time.*;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAdjusters;
import java.util.*;

public class MeetingScheduler {
    private static final LocalTime OPENING = LocalTime.of(9, 0);
    private static final LocalTime CLOSING = LocalTime.of(17, 30);
    private static final DateTimeFormatter HEADING = DateTimeFormatter.ofPattern("EEEE, MMM d", Locale.US);

    record Meeting(String title, LocalDateTime start, Duration length) {
        LocalDateTime end() {
            return start.plus(length);
        }
    }

    static class ConflictException extends Exception {
        ConflictException(Meeting wanted, Meeting held) {
            super(wanted.title() + " clashes with " + held.title() + " at " + held.start());
        }
    }

    private final NavigableMap<LocalDateTime, Meeting> calendar = new TreeMap<>();

    void book(Meeting meeting) throws ConflictException {
        Map.Entry<LocalDateTime, Meeting> before = calendar.floorEntry(meeting.start());
        if (before != null && before.getValue().end().isAfter(meeting.start())) {
            throw new ConflictException(meeting, before.getValue());
        }
        Map.Entry<LocalDateTime, Meeting> after = calendar.higherEntry(meeting.start());
        if (after != null && after.getKey().isBefore(meeting.end())) {
            throw new ConflictException(meeting, after.getValue());
        }
        calendar.put(meeting.start(), meeting);
    }

    Collection<Meeting> on(LocalDate day) {
        return calendar.subMap(day.atStartOfDay(), true, day.plusDays(1).atStartOfDay(), false).values();
    }

    List<String> freeSlots(LocalDate day) {
        List<String> slots = new ArrayList<>();
        LocalTime cursor = OPENING;
        for (Meeting meeting : on(day)) {
            LocalTime start = meeting.start().toLocalTime();
            if (Duration.between(cursor, start).toMinutes() >= 30) {
                slots.add(cursor + "-" + start);
            }
            cursor = meeting.end().toLocalTime();
        }
        if (cursor.isBefore(CLOSING)) {
            slots.add(cursor + "-" + CLOSING);
        }
        return slots;
    }

    void printDay(LocalDate day) {
        System.out.println(day.format(HEADING));
        for (Meeting meeting : on(day)) {
            System.out.printf("  %s %-14s %3d min%n",
                    meeting.start().toLocalTime(),
                    meeting.title(),
                    meeting.length().toMinutes());
        }
        System.out.println("  free: " + freeSlots(day));
    }

    static List<Meeting> requests(LocalDate monday) {
        List<Meeting> requests = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            requests.add(new Meeting("Stand-up", monday.plusDays(i).atTime(9, 30), Duration.ofMinutes(15)));
        }
        LocalDate thursday = monday.with(TemporalAdjusters.next(DayOfWeek.THURSDAY));
        requests.add(new Meeting("Planning", monday.atTime(10, 0), Duration.ofHours(2)));
        requests.add(new Meeting("Interview", monday.atTime(11, 30), Duration.ofMinutes(45)));
        requests.add(new Meeting("Workshop", thursday.atTime(9, 0), Duration.ofHours(3)));
        requests.add(new Meeting("Review", thursday.atTime(LocalTime.parse("16:00")), Duration.ofMinutes(90)));
        return requests;
    }

    public static void main(String[] args) {
        MeetingScheduler scheduler = new MeetingScheduler();
        YearMonth month = YearMonth.of(2024, Month.FEBRUARY);
        LocalDate monday = month.atEndOfMonth().with(TemporalAdjusters.previousOrSame(DayOfWeek.MONDAY));
        for (Meeting meeting : requests(monday)) {
            try {
                scheduler.book(meeting);
            } catch (ConflictException e) {
                System.out.println("Declined: " + e.getMessage());
            }
        }
        for (LocalDate day = monday; day.getDayOfWeek() != DayOfWeek.SATURDAY; day = day.plusDays(1)) {
            scheduler.printDay(day);
        }
        Duration total = scheduler.calendar.values().stream()
                .map(Meeting::length)
                .reduce(Duration.ZERO, Duration::plus);
        System.out.println("Week starting in " + month + ": " + total + " of meetings");
        System.out.println("Until the release: " + Period.between(monday, LocalDate.of(2025, 6, 1)));
    }
}

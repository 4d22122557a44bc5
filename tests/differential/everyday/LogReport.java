import java.util.*;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class LogReport {
    enum Level { DEBUG, INFO, WARN, ERROR }

    record Entry(int seconds, Level level, String component, String message) {}

    private static final Pattern LINE = Pattern.compile("^(\\d{2}):(\\d{2}):(\\d{2}) \\[(\\w+)] (?<component>[a-z.]+) - (.*)$");
    private static final Pattern MILLIS = Pattern.compile("(\\d+)\\s?ms");

    static Optional<Entry> parse(String line) {
        Matcher m = LINE.matcher(line);
        if (!m.matches()) return Optional.empty();
        int seconds = 0;
        for (int i = 1; i <= 3; i++) seconds = seconds * 60 + Integer.parseInt(m.group(i));
        try {
            return Optional.of(new Entry(seconds, Level.valueOf(m.group(4).toUpperCase()), m.group("component"), m.group(6)));
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
            return Optional.empty();
        }
    }

    static String clock(int seconds) { return String.format("%02d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60); }

    public static void main(String[] args) {
        String log = """
                09:00:01 [INFO] app.web - started in 350 ms
                09:00:07 [warn] app.db - slow query 1200ms, retry 80ms
                garbage
                09:01:30 [ERROR] app.db - lost user bob@example.org
                09:02:00 [FATAL] app.web - gone
                10:15:00 [DEBUG] app.cache - hit
                """;
        List<Entry> entries = new ArrayList<>();
        for (String line : log.split("\n")) parse(line).ifPresentOrElse(entries::add, () -> System.out.println("skipped: " + line));
        EnumSet<Level> serious = EnumSet.range(Level.WARN, Level.ERROR);
        TreeMap<Integer, Entry> byTime = new TreeMap<>();
        int total = 0;
        for (Entry e : entries) {
            byTime.put(e.seconds(), e);
            Matcher m = MILLIS.matcher(e.message());
            while (m.find()) total += Integer.parseInt(m.group(1));
            if (serious.contains(e.level()))
                System.out.println(clock(e.seconds()) + " " + e.message().replaceAll("(\\w+)@[\\w.]+", "$1@***"));
        }
        System.out.println("total " + total + " ms");
        System.out.println(byTime.floorEntry(9 * 3600 + 60).getValue());
        System.out.println(byTime.headMap(10 * 3600).size() + " " + byTime.descendingMap().keySet());
        System.out.println("app.db".matches("[a-z]+\\.[a-z]+") + " " + Arrays.toString("app.db.pool".split("\\.")));
    }
}

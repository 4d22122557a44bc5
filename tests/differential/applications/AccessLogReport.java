import java.time.Duration;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.*;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

public class AccessLogReport {
    private static final Pattern LINE = Pattern.compile(
            "^(?<time>\\S+ \\S+) (?<user>\\w+) (GET|POST|DELETE) (\\S+) (\\d{3}) (\\d+)ms$");
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss");
    private static final String LOG = """
            2024-05-01 08:59:58 alice GET /orders/17 200 35ms
            2024-05-01 09:00:03 bob POST /orders 201 120ms
            2024-05-01 09:12:44 alice GET /orders/18 404 8ms
            -- log rotated --
            2024-05-01 09:47:10 carol DELETE /users/5 403 11ms
            2024-05-01 10:02:00 bob GET /users/5/orders/2 500 1893ms
            2024-05-01 10:02:07 bob GET /users/5/orders/2 200 412ms
            2024-05-01 11:30:21 alice POST /orders 201 98ms
            """;

    record Request(LocalDateTime time, String user, String method, String path, int status, long millis) {
        String route() {
            return method + " " + path.replaceAll("/\\d+", "/{id}");
        }

        boolean failed() {
            return status >= 400;
        }
    }

    static Optional<Request> parse(String line) {
        Matcher matcher = LINE.matcher(line.strip());
        if (!matcher.matches()) {
            System.out.println("Skipping: " + line);
            return Optional.empty();
        }
        return Optional.of(new Request(
                LocalDateTime.parse(matcher.group("time"), TIME),
                matcher.group("user"),
                matcher.group(3),
                matcher.group(4),
                Integer.parseInt(matcher.group(5)),
                Long.parseLong(matcher.group(6))));
    }

    static <K extends Comparable<K>> void histogram(String title, List<Request> requests, Function<Request, K> key) {
        System.out.println(title);
        requests.stream()
                .collect(Collectors.groupingBy(key, Collectors.counting()))
                .entrySet().stream()
                .sorted(Map.Entry.<K, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
                .forEach(e -> System.out.printf("  %-30s %s%n", e.getKey(), "#".repeat(e.getValue().intValue())));
    }

    static long percentile(List<Request> requests, int percent) {
        long[] sorted = requests.stream()
                .mapToLong(Request::millis)
                .sorted()
                .toArray();
        return sorted[(int) Math.ceil(percent / 100.0 * sorted.length) - 1];
    }

    static void sessions(List<Request> requests) {
        Map<String, List<Request>> byUser = requests.stream().collect(Collectors.groupingBy(Request::user));
        for (var entry : byUser.entrySet()) {
            List<Request> own = entry.getValue();
            Duration span = Duration.between(own.get(0).time(), own.get(own.size() - 1).time());
            System.out.printf("%s: %d:%02d:%02d (%s)%n",
                    entry.getKey(),
                    span.toHours(),
                    span.toMinutesPart(),
                    span.toSecondsPart(),
                    span);
        }
    }

    public static void main(String[] args) {
        List<Request> requests = LOG.lines()
                .map(AccessLogReport::parse)
                .flatMap(Optional::stream)
                .toList();
        histogram("Routes", requests, Request::route);
        histogram("Hours", requests, r -> r.time().getHour());
        histogram("Status classes", requests, r -> r.status() / 100 + "xx");
        sessions(requests);
        for (int percent : new int[] {50, 90, 99}) {
            System.out.println("p" + percent + " = " + percentile(requests, percent));
        }
        double failureRate = requests.stream().collect(Collectors.teeing(
                Collectors.filtering(Request::failed, Collectors.counting()),
                Collectors.counting(),
                (failed, all) -> 100.0 * failed / all));
        System.out.printf("Failures: %.1f%%%n", failureRate);
        System.out.println(requests.stream().collect(Collectors.summarizingLong(Request::millis)));
        requests.stream()
                .max(Comparator.comparingLong(Request::millis))
                .ifPresent(System.out::println);
    }
}

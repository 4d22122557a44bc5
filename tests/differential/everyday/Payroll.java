import static java.util.stream.Collectors.*;

import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Payroll {
    enum Dept { ENGINEERING, SALES, SUPPORT }

    record Employee(String name, Dept dept, int age, double salary, List<String> skills) {
        Employee {
            if (age < 16) throw new IllegalArgumentException("too young: " + age);
            skills = List.copyOf(skills);
        }

        static Employee of(String name, Dept dept, int age, double salary, String... skills) {
            return new Employee(name, dept, age, salary, Arrays.asList(skills));
        }
    }

    static final List<Employee> STAFF = List.of(
            Employee.of("Ann", Dept.ENGINEERING, 34, 98000, "java", "sql"),
            Employee.of("Ben", Dept.SALES, 45, 61000.5, "excel"),
            Employee.of("Cleo", Dept.ENGINEERING, 28, 87000, "java", "go", "rust"),
            Employee.of("Dev", Dept.SUPPORT, 23, 42000, "sql", "excel"),
            Employee.of("Eve", Dept.SALES, 39, 73000),
            Employee.of("Finn", Dept.ENGINEERING, 51, 120000, "c", "java"));

    static void grouping() {
        Map<Dept, List<String>> names = STAFF.stream()
                .collect(groupingBy(Employee::dept, TreeMap::new, mapping(Employee::name, toList())));
        System.out.println(names);
        Map<String, Double> average = STAFF.stream()
                .collect(groupingBy(e -> e.dept().name().toLowerCase(), averagingDouble(Employee::salary)));
        average.forEach((k, v) -> System.out.printf("%-12s %10.2f%n", k, v));
        System.out.println(STAFF.stream().collect(partitioningBy(e -> e.age() >= 35, counting())));
        Map<String, Long> skills = STAFF.stream()
                .flatMap(e -> e.skills().stream())
                .collect(groupingBy(Function.identity(), counting()));
        skills.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
                .limit(3)
                .forEach(System.out::println);
    }

    static void statistics() {
        IntSummaryStatistics ages = STAFF.stream().mapToInt(Employee::age).summaryStatistics();
        System.out.println(ages);
        DoubleSummaryStatistics pay = STAFF.stream().collect(summarizingDouble(Employee::salary));
        System.out.println(pay.getMax() + " " + pay.getSum());
        System.out.println(STAFF.stream().max(Comparator.comparingDouble(Employee::salary)).map(Employee::name).orElse("none"));
        System.out.println(STAFF.stream().map(Employee::salary).reduce(0.0, Double::sum));
        System.out.println(STAFF.stream().mapToDouble(Employee::salary).filter(s -> s > 1e6).average());
    }

    static void queries() {
        Predicate<Employee> engineer = e -> e.dept() == Dept.ENGINEERING;
        System.out.println(STAFF.stream().filter(engineer.negate().and(e -> !e.skills().isEmpty()))
                .map(Employee::name).collect(joining(", ", "[", "]")));
        System.out.println(STAFF.stream()
                .sorted(Comparator.comparing(Employee::dept).thenComparing(Employee::age, Comparator.reverseOrder()))
                .map(Employee::name).toList());
        Map<Character, Integer> initials = STAFF.stream()
                .collect(toMap(e -> e.name().charAt(0), Employee::age, (a, b) -> a, LinkedHashMap::new));
        System.out.println(initials);
        System.out.println(STAFF.stream().anyMatch(e -> e.skills().contains("go")));
        String[] sorted = STAFF.stream().map(Employee::skills).flatMap(Collection::stream).distinct().sorted().toArray(String[]::new);
        System.out.println(Arrays.toString(sorted));
        System.out.println(Stream.iterate(new int[] {0, 1}, f -> new int[] {f[1], f[0] + f[1]}).limit(10).map(f -> f[0]).collect(toList()));
        System.out.println(IntStream.rangeClosed(1, 5).mapToObj(i -> "*".repeat(i)).collect(joining("|")));
    }

    public static void main(String[] args) {
        grouping();
        statistics();
        queries();
        try {
            Employee.of("Kid", Dept.SALES, 9, 0);
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
        try {
            STAFF.add(STAFF.get(0));
        } catch (UnsupportedOperationException e) {
            System.out.println("immutable");
        }
        System.out.println(STAFF.getFirst());
    }
}

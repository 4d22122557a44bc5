import static java.util.stream.Collectors.*;

import java.time.LocalDate;
import java.time.Period;
import java.util.*;

public class PayrollReport {
    private static final LocalDate TODAY = LocalDate.of(2024, 12, 31);
    private static final NavigableMap<Integer, Double> BANDS = new TreeMap<>(Map.of(0, 0.0, 12_000, 0.2, 50_000, 0.4));
    private static final String STAFF = """
            "Silva, Ana",Engineering,98000,2015-03-02,java|sql|go
            Tom Reed,Engineering,72500.50,2021-09-13,java|css
            "Wu, Li",Sales,54000,2019-01-07,sql
            Noor Aziz,Sales,47250,2023-06-19,
            Jo Park,Support,11800,2024-02-29,css|sql
            """;

    sealed interface Result<T> permits Parsed, Failed {}

    record Parsed<T>(T value) implements Result<T> {}

    record Failed<T>(String reason) implements Result<T> {}

    record Employee(String name, String department, double salary, LocalDate hired, List<String> skills) {
        int years() {
            return Period.between(hired, TODAY).getYears();
        }

        double tax() {
            double tax = 0;
            double rest = salary;
            for (var band : BANDS.descendingMap().entrySet()) {
                if (rest > band.getKey()) {
                    tax += (rest - band.getKey()) * band.getValue();
                    rest = band.getKey();
                }
            }
            return tax;
        }
    }

    static Result<Employee> parse(String line) {
        String[] cells = line.split(",(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)", -1);
        try {
            return new Parsed<>(new Employee(
                    cells[0].replaceAll("^\"(\\w+), (\\w+)\"$", "$2 $1"),
                    cells[1],
                    Double.parseDouble(cells[2]),
                    LocalDate.parse(cells[3]),
                    Arrays.stream(cells[4].split("\\|")).filter(s -> !s.isEmpty()).toList()));
        } catch (RuntimeException e) {
            return new Failed<>(e.getMessage());
        }
    }

    static List<Employee> load(String text) {
        List<Employee> employees = new ArrayList<>();
        for (String line : text.split("\\R")) {
            switch (parse(line)) {
                case Parsed<Employee>(var employee) -> employees.add(employee);
                case Failed<Employee>(var reason) -> System.out.println("Ignored: " + reason);
            }
        }
        return List.copyOf(employees);
    }

    static void summarise(List<Employee> staff) {
        System.out.println(staff.stream()
                .collect(groupingBy(Employee::department, averagingDouble(Employee::salary))));
        Map<String, String> topEarners = staff.stream().collect(groupingBy(
                Employee::department,
                TreeMap::new,
                collectingAndThen(maxBy(Comparator.comparing(Employee::salary)), top -> top.get().name())));
        System.out.println(topEarners);
        Map<String, Set<String>> skills = staff.stream().collect(groupingBy(
                Employee::department,
                flatMapping(e -> e.skills().stream(), toCollection(TreeSet::new))));
        System.out.println(skills);
        Map<String, Integer> experience = staff.stream()
                .<Map.Entry<String, Integer>>mapMulti((e, out) -> {
                    for (String skill : e.skills()) {
                        out.accept(Map.entry(skill, e.years()));
                    }
                })
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue, Integer::sum, LinkedHashMap::new));
        System.out.println(experience);
    }

    public static void main(String[] args) {
        List<Employee> staff = load(STAFF + "Max Roth,Sales,1000,2023-02-30,\nShort,Row");
        for (Employee employee : staff) {
            System.out.println(String.format(Locale.US, "%-10.10s %,12.2f %(,12.2f %2d years, since %tY",
                    employee.name(),
                    employee.salary(),
                    -employee.tax(),
                    employee.years(),
                    employee.hired()));
        }
        summarise(staff);
    }
}

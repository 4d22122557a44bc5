import java.util.*;
import java.util.stream.*;

public class GradeBook {
    enum Category {
        HOMEWORK(0.3),
        QUIZ(0.2),
        EXAM(0.5);

        final double weight;

        Category(double weight) {
            this.weight = weight;
        }
    }

    static class Student {
        private final String name;
        private final Map<Category, List<Integer>> scores = new EnumMap<>(Category.class);

        Student(String name) {
            this.name = Objects.requireNonNull(name, "name");
        }

        String getName() {
            return name;
        }

        void add(Category category, int score) {
            if (score < 0 || score > 100) {
                throw new IllegalArgumentException("Score out of range: " + score);
            }
            scores.computeIfAbsent(category, c -> new ArrayList<>()).add(score);
        }

        double average() {
            double total = 0;
            for (Category category : Category.values()) {
                total += category.weight * scores.getOrDefault(category, List.of()).stream()
                        .mapToInt(Integer::intValue)
                        .average()
                        .orElse(0);
            }
            return total;
        }

        char letter() {
            return switch ((int) average() / 10) {
                case 10, 9 -> 'A';
                case 8 -> 'B';
                case 7 -> 'C';
                case 6 -> 'D';
                default -> 'F';
            };
        }
    }

    static List<Student> enrol(String... names) {
        Random random = new Random(2024);
        List<Student> students = new ArrayList<>();
        for (String name : names) {
            Student student = new Student(name);
            int ability = random.nextInt(55, 95);
            for (Category category : Category.values()) {
                for (int i = 0; i < 3; i++) {
                    student.add(category, Math.clamp(ability + random.nextInt(21) - 10, 0, 100));
                }
            }
            students.add(student);
        }
        return students;
    }

    static double deviation(double[] values) {
        double mean = Arrays.stream(values).average().orElseThrow();
        double squares = Arrays.stream(values).map(v -> Math.pow(v - mean, 2)).sum();
        return Math.sqrt(squares / values.length);
    }

    public static void main(String[] args) {
        List<Student> students = enrol("Ada", "Bjarne", "Chen", "Dana", "Emeka", "Farah", "Goran");
        students.sort(Comparator.comparingDouble(Student::average).reversed().thenComparing(Student::getName));
        System.out.printf("%-10s %8s %5s%n", "Name", "Average", "Grade");
        System.out.println("-".repeat(25));
        for (Student student : students) {
            System.out.printf("%-10s %8.2f %5c%n", student.getName(), student.average(), student.letter());
        }

        DoubleSummaryStatistics stats = students.stream().mapToDouble(Student::average).summaryStatistics();
        System.out.printf("min %.1f, max %.1f, mean %.3f%n", stats.getMin(), stats.getMax(), stats.getAverage());
        double[] averages = students.stream().mapToDouble(Student::average).toArray();
        System.out.printf("deviation %.4f%n", deviation(averages));

        Map<Character, List<String>> byLetter = students.stream().collect(Collectors.groupingBy(
                Student::letter, TreeMap::new, Collectors.mapping(Student::getName, Collectors.toList())));
        byLetter.forEach((letter, names) -> System.out.println(letter + ": " + String.join(", ", names)));
        System.out.println(students.stream()
                .collect(Collectors.partitioningBy(s -> s.average() >= 70, Collectors.counting())));
        try {
            students.getFirst().add(Category.EXAM, 104);
        } catch (IllegalArgumentException e) {
            System.out.println(e);
        }
    }
}

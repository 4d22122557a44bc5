import java.io.*;
import java.util.*;

public class Grades {
    static class Student {
        String name;
        int[] marks;

        double average() { return Arrays.stream(marks).average().orElse(Double.NaN); }

        char letter() {
            switch ((int) average() / 10) {
                case 10: case 9: return 'A';
                case 8: return 'B';
                case 7: return 'C';
                default: return 'F';
            }
        }
    }

    static List<Student> read(Reader source) throws IOException {
        List<Student> students = new ArrayList<>();
        try (BufferedReader reader = new BufferedReader(source)) {
            String line = reader.readLine();
            while ((line = reader.readLine()) != null) {
                String[] cells = line.split("\\s*,\\s*");
                Student s = new Student();
                s.name = cells[0].trim();
                try {
                    s.marks = Arrays.stream(cells, 1, cells.length).mapToInt(Integer::parseInt).toArray();
                    students.add(s);
                } catch (NumberFormatException e) {
                    System.out.println("Bad row: " + e.getMessage());
                }
            }
        }
        return students;
    }

    public static void main(String[] args) throws IOException {
        List<Student> students = read(new StringReader("name,a,b,c\nAnn, 91, 88,97\nBen,70,x,1\nCy,72,65,80\nDi,40,55,61\n"));
        students.sort(Comparator.comparingDouble(Student::average).reversed());
        StringWriter buffer = new StringWriter();
        try (PrintWriter out = new PrintWriter(buffer)) {
            for (Student s : students) out.printf("%-5s %6.2f %c %s%n", s.name, s.average(), s.letter(), Arrays.toString(s.marks));
        }
        System.out.print(buffer);
        Scanner commands = new Scanner("bonus 5\nshow Cy\nweight 0.5\nquit");
        loop:
        while (commands.hasNext()) {
            switch (commands.next()) {
                case "bonus" -> {
                    int bonus = commands.nextInt();
                    for (Student s : students) for (int i = 0; i < s.marks.length; i++) s.marks[i] = Math.min(100, s.marks[i] + bonus);
                }
                case "show" -> {
                    String name = commands.nextLine().trim();
                    students.stream().filter(s -> s.name.equalsIgnoreCase(name)).findAny().ifPresent(s -> System.out.println(s.average()));
                }
                case "weight" -> System.out.println(commands.nextDouble() * 3);
                default -> { break loop; }
            }
        }
        commands.close();
    }
}

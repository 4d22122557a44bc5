import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.*;

public class BuildPlanner {
    record Task(String name, int minutes, List<String> needs) {}

    private final Map<String, Task> tasks = new LinkedHashMap<>();
    private final Map<String, Integer> finish = new LinkedHashMap<>();

    static BuildPlanner read(String description) throws IOException {
        BuildPlanner planner = new BuildPlanner();
        try (BufferedReader reader = new BufferedReader(new StringReader(description))) {
            String line;
            while ((line = reader.readLine()) != null) {
                if (line.isBlank() || line.stripLeading().startsWith("#")) {
                    continue;
                }
                String[] parts = line.split("\\s*:\\s*", -1);
                if (parts.length != 3) {
                    throw new IOException("Malformed line: " + line);
                }
                List<String> needs = parts[2].isEmpty() ? List.of() : List.of(parts[2].split(" "));
                planner.tasks.put(parts[0], new Task(parts[0], Integer.parseInt(parts[1]), needs));
            }
        }
        return planner;
    }

    int visit(String name, LinkedHashSet<String> trail) {
        if (finish.containsKey(name)) {
            return finish.get(name);
        }
        if (!trail.add(name)) {
            throw new IllegalStateException("Cycle: " + String.join(" -> ", trail) + " -> " + name);
        }
        Task task = Optional.ofNullable(tasks.get(name))
                .orElseThrow(() -> new NoSuchElementException("Unknown task " + name));
        int start = 0;
        for (String need : task.needs()) {
            start = Math.max(start, visit(need, trail));
        }
        trail.removeLast();
        finish.put(name, start + task.minutes());
        return start + task.minutes();
    }

    List<String> criticalPath() {
        List<String> path = new ArrayList<>();
        Collection<String> choices = tasks.keySet();
        while (!choices.isEmpty()) {
            String latest = Collections.max(choices, Comparator.comparing(finish::get));
            path.add(latest);
            choices = tasks.get(latest).needs();
        }
        return path.reversed();
    }

    String chart() {
        tasks.keySet().forEach(name -> visit(name, new LinkedHashSet<>()));
        int width = tasks.keySet().stream().mapToInt(String::length).max().orElse(1);
        StringWriter buffer = new StringWriter();
        try (PrintWriter out = new PrintWriter(buffer)) {
            finish.forEach((name, end) -> {
                int minutes = tasks.get(name).minutes();
                out.printf("%-" + width + "s |%s%s%n", name, " ".repeat(end - minutes), "=".repeat(minutes));
            });
            out.println("Critical path: " + criticalPath());
        }
        return buffer.toString();
    }

    public static void main(String[] args) {
        String project = """
                # name : minutes : prerequisites
                release : 2 : test docs package
                fetch : 3 :
                generate : 2 : fetch
                compile : 8 : fetch generate

                test : 12 : compile
                docs : 5 : generate
                package : 4 : compile
                """;
        List<String> descriptions = List.of(
                project,
                "a : 1 : b\nb : 1 : c\nc : 1 : a",
                "a : 1 : ghost",
                "no colons here");
        for (String description : descriptions) {
            try {
                System.out.print(read(description).chart());
            } catch (IOException | RuntimeException e) {
                System.out.println(e.getClass().getName() + ": " + e.getMessage());
            }
        }
    }
}

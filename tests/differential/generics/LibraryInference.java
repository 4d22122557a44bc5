import java.util.*;
import java.util.function.Function;
import java.util.stream.Collectors;

public class LibraryInference {
    record Person(String name, int age, String city) {}

    sealed interface Result<T> {}
    record Ok<T>(T value) implements Result<T> {}
    record Failed<T>(String why) implements Result<T> {}

    static double sum(Collection<? extends Number> numbers) {
        double total = 0;
        for (var number : numbers) total += number.doubleValue();
        return total;
    }

    static <T> T firstOf(Function<String, ? extends Iterable<? extends T>> source) {
        return source.apply("").iterator().next();
    }

    static <U extends Comparable<? super U>> int order(Function<String, ? extends Iterable<? extends U>> source) {
        Comparator<U> natural = U::compareTo;
        return natural.compare(firstOf(source), firstOf(source));
    }

    static <T> void rotate(List<T> items) { items.add(items.remove(0)); }

    static int size(Result<List<String>> result) {
        return switch (result) {
            case Ok(var words) -> words.get(0).length();
            case Failed(String why) -> -why.length();
        };
    }

    public static void main(String[] args) {
        List<Person> people = new ArrayList<>(List.of(
                new Person("Ada", 36, "London"), new Person("Bo", 20, "Oslo"), new Person("Cy", 36, "Oslo")));
        people.sort(Comparator.comparing(Person::age).reversed().thenComparing(p -> p.name(), Comparator.reverseOrder()));
        System.out.println(people.stream().map(Person::name).collect(Collectors.joining(",")));

        Map<String, List<String>> byCity = people.stream()
                .collect(Collectors.groupingBy(Person::city, TreeMap::new, Collectors.mapping(p -> p.name(), Collectors.toList())));
        System.out.println(byCity);
        var counts = people.stream().collect(Collectors.toMap(p -> p.age(), p -> 1, Integer::sum, TreeMap::new));
        System.out.println(counts.firstKey() + counts.get(36));
        System.out.println(byCity.entrySet().stream()
                .sorted(Map.Entry.<String, List<String>>comparingByKey().reversed())
                .flatMap(entry -> entry.getValue().stream())
                .map(Function.identity())
                .toList());

        Map<Integer, Set<String>> index = new HashMap<>();
        for (Person person : people) index.computeIfAbsent(person.age(), age -> new TreeSet<>()).add(person.name());
        System.out.println(index + " " + Collections.max(index.keySet()));

        List<Integer> numbers = new ArrayList<>(Arrays.asList(5, 0, 1));
        numbers.remove(0);
        numbers.remove(Integer.valueOf(0));
        List<?> unknown = people;
        rotate(unknown);
        System.out.println(numbers + " " + sum(List.of(1, 2.5, 3L)) + " " + unknown.get(0));
        System.out.println(order(text -> List.of(text)));
        List<String> none = args.length == 0 ? Collections.emptyList() : new ArrayList<>();
        System.out.println(none.size() + " " + size(new Ok<>(List.of("four"))) + " " + size(new Failed<>("no")));

        Comparator<String> byLength = new Comparator<>() {
            @Override
            public int compare(String a, String b) { return a.length() - b.length(); }
        };
        System.out.println(Optional.of("ab").map(text -> byLength.compare(text, "")).orElseGet(() -> -1) + 1);
    }
}

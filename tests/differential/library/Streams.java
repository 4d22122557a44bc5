import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Streams {
    static final List<String> WORDS = List.of("pear", "fig", "apple", "kiwi", "fig", "date", "plum");

    static <T> T log(String stage, T value) {
        System.out.print(stage + value + " ");
        return value;
    }

    /** The callbacks print, so the order and number of their calls are compared too. */
    static Stream<Integer> randomPipeline() {
        Stream<Integer> stream = switch (Show.draw(6)) {
            case 0 -> Stream.of(3, 1, 3, 2, 5);
            case 1 -> IntStream.range(0, 5).boxed();
            case 2 -> new TreeSet<>(List.of(4, 2, 7)).stream();
            case 3 -> Stream.iterate(1, x -> log("next", x + 2)).limit(4);
            case 4 -> Stream.concat(Stream.of(2, 1).peek(x -> log("left", x)), Stream.of(0).map(x -> log("right", x)));
            default -> new LinkedList<>(List.of(2, 2, 0)).stream();
        };
        for (int stages = Show.draw(5); stages > 0; stages--) {
            int stage = log("#", Show.draw(10));
            stream = switch (stage) {
                case 0 -> stream.filter(x -> log("filter", x) % 2 == 1);
                case 1 -> stream.map(x -> log("map", x) * 3 % 7);
                case 2 -> stream.peek(x -> log("peek", x));
                case 3 -> stream.limit(Show.draw(4));
                case 4 -> stream.skip(Show.draw(3));
                case 5 -> stream.sorted();
                case 6 -> stream.distinct();
                case 7 -> stream.flatMap(x -> Stream.of(x, x + 1).peek(y -> log("inner", y)));
                case 8 -> stream.takeWhile(x -> log("take", x) < 4);
                default -> stream.dropWhile(x -> log("drop", x) < 2);
            };
        }
        return stream;
    }

    static Object finish(Stream<Integer> stream) {
        return switch (log("end", Show.draw(6))) {
            case 0 -> stream.count();
            case 1 -> stream.findFirst();
            case 2 -> stream.anyMatch(x -> log("any", x) > 2);
            case 3 -> stream.reduce((x, y) -> log("reduce", x - y));
            case 4 -> stream.mapToInt(x -> x).sum();
            default -> stream.toList();
        };
    }

    static void collectors() {
        Show.value(() -> WORDS.stream().collect(Collectors.toSet()));
        Show.value(() -> WORDS.stream().collect(Collectors.toCollection(TreeSet::new)));
        Show.value(() -> WORDS.stream().collect(Collectors.toUnmodifiableList()));
        Show.value(() ->
                WORDS.stream().collect(Collectors.joining(", ", "[", "]"))
                        + WORDS.stream().collect(Collectors.joining()));
        Show.value(() -> WORDS.stream().collect(Collectors.groupingBy(w -> w.charAt(0))));
        Show.value(() -> WORDS.stream().collect(Collectors.groupingBy(w -> w, Collectors.counting())));
        Show.value(() ->
                WORDS.stream().collect(Collectors.groupingBy(String::length, TreeMap::new, Collectors.toSet())));
        Show.value(() -> WORDS.stream().collect(Collectors.groupingBy(w -> null)));
        Show.value(() -> WORDS.stream().collect(Collectors.partitioningBy(w -> w.length() > 3)));
        Show.value(() -> WORDS.stream().collect(Collectors.toMap(w -> w, String::length)));
        Show.value(() -> WORDS.stream().collect(Collectors.toMap(String::length, w -> w, String::concat)));
        Show.value(() -> WORDS.stream().distinct().collect(Collectors.toMap(w -> w, String::length)));
        Show.value(() -> WORDS.stream().collect(Collectors.mapping(String::length, Collectors.toList())));
        Show.value(() -> WORDS.stream().collect(Collectors.filtering(w -> w.contains("p"), Collectors.toList())));
        Show.value(() -> WORDS.stream().collect(Collectors.summingInt(String::length)));
        Show.value(() -> WORDS.stream().collect(Collectors.averagingInt(String::length)));
        Show.value(() -> WORDS.stream().collect(Collectors.summingDouble(w -> 0.1 * w.length())));
        Show.value(() -> WORDS.stream().collect(Collectors.averagingDouble(w -> 0.1)));
        Show.value(() -> WORDS.stream().collect(Collectors.summarizingLong(String::length)));
        Show.value(() -> WORDS.stream().collect(Collectors.maxBy(Comparator.comparing(String::length))));
        Show.value(() -> WORDS.stream().collect(Collectors.reducing(0, String::length, Integer::sum)));
        Show.value(() -> WORDS.stream().collect(Collectors.collectingAndThen(Collectors.toList(), List::size)));
        Show.value(() -> WORDS.stream().collect(StringBuilder::new, StringBuilder::append, StringBuilder::append));
        Show.value(() -> WORDS.stream().toArray(String[]::new));
        Show.value(() -> WORDS.stream().min(Comparator.comparing(String::length)));
        Show.value(() -> WORDS.stream().reduce(0, (n, w) -> n + w.length(), Integer::sum));
        Show.value(() ->
                WORDS.stream().sorted(Comparator.reverseOrder()).flatMapToInt(String::chars).distinct().count());
        Show.value(() -> Stream.of((String) null).findAny());
        Show.value(() -> Stream.empty().allMatch(x -> false) + " " + WORDS.stream().noneMatch(String::isEmpty));
        Show.value(() -> WORDS.stream().limit(-1));
        Show.value(() -> Stream.generate(() -> 1).limit(2).toList());
        Stream<String> used = WORDS.stream();
        Show.value(() -> used.count());
        Show.value(() -> used.count());
        Show.value(() -> Stream.ofNullable(null).count());
    }

    static void numbers() {
        Show.value(() -> IntStream.rangeClosed(1, 5).map(x -> x * x).filter(x -> x > 1).summaryStatistics());
        Show.value(() -> IntStream.of(Integer.MAX_VALUE, 1).sum());
        Show.value(() -> IntStream.empty().max());
        Show.value(() -> IntStream.range(3, 1).average());
        Show.value(() -> IntStream.of(3, 1, 3).distinct().sorted().boxed().toList());
        Show.value(() -> IntStream.iterate(1, x -> x < 99, x -> 3 * x).reduce(0, (x, y) -> x ^ y));
        Show.value(() ->
                Arrays.toString(IntStream.range(0, 3).flatMap(x -> IntStream.range(0, x)).asLongStream().toArray()));
        Show.value(() -> IntStream.of(2).mapToObj(x -> "n" + x).toList());
        Show.value(() -> LongStream.rangeClosed(1, 20).reduce((x, y) -> x * y));
        Show.value(() -> LongStream.of(5, -5).asDoubleStream().min());
        Show.value(() -> LongStream.range(0, 9).skip(7).mapToInt(x -> (int) x).findFirst());
        Show.value(() -> DoubleStream.of(0.1, 0.2, 0.3, 1e16, -1e16).sum());
        Show.value(() -> DoubleStream.of(1 / 0.0, 1).sum());
        Show.value(() -> DoubleStream.generate(() -> Show.draw(999) / 7.0).limit(50).average());
        Show.value(() -> DoubleStream.of(2.5, -0.0, 0.0).sorted().summaryStatistics());
        Show.value(() -> DoubleStream.of(1.5).mapToLong(Math::round).allMatch(x -> x == 2));
    }

    static void optionals() {
        for (Optional<String> o : List.of(Optional.of("a"), Optional.<String>empty())) {
            Show.value(() ->
                    o + " " + o.isPresent() + o.isEmpty() + o.orElse("b") + o.orElseGet(() -> "c") + o.hashCode()
                            + o.equals(Optional.of("a")));
            Show.value(() -> o.get());
            Show.value(() ->
                    o.map(s -> null) + " " + o.filter(String::isEmpty) + o.flatMap(Optional::of)
                            + o.or(() -> Optional.of("d")) + o.stream().count());
            Show.value(() -> o.orElseThrow(() -> new Exception("none")));
            Show.value(() -> o.flatMap(s -> null));
            o.ifPresentOrElse(System.out::println, () -> System.out.println("absent"));
        }
        Show.value(() -> Optional.of(null));
        Show.value(() -> Optional.ofNullable(null) == Optional.empty());
        Show.value(() -> OptionalInt.empty().getAsInt());
        Show.value(() -> OptionalInt.of(3).orElse(1) + " " + OptionalLong.empty().orElseGet(() -> 2));
        Show.value(() ->
                OptionalDouble.of(Double.NaN).equals(OptionalDouble.of(Double.NaN)) + " "
                        + OptionalLong.of(-1).hashCode());
    }

    static void functions() {
        Function<Integer, Integer> twice = x -> 2 * x;
        Predicate<String> empty = String::isEmpty;
        IntPredicate odd = x -> x % 2 != 0;
        Consumer<String> print = System.out::print;
        BiFunction<Integer, Integer, Integer> sum = Integer::sum;
        Show.value(() ->
                twice.andThen(x -> x + 1).compose(Function.<Integer>identity()).apply(3) + " "
                        + sum.andThen(twice).apply(1, 2));
        Show.value(() -> twice.andThen(null));
        Show.value(() ->
                empty.negate().and(Predicate.isEqual("a")).or(Predicate.not(empty)).test("") + " "
                        + odd.negate().or(odd).and(odd).test(1));
        Show.value(() ->
                IntUnaryOperator.identity().andThen(x -> -x).compose(x -> x + 1).applyAsInt(1)
                        + UnaryOperator.<String>identity().apply("u"));
        print.andThen(print).accept("twice");
    }

    public static void main(String[] args) {
        for (int round = 0; round < 400; round++) Show.value(() -> finish(randomPipeline()));
        collectors();
        numbers();
        optionals();
        functions();
    }
}

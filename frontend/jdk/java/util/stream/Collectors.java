package java.util.stream;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import jhorn.internal.Faults;
import jhorn.internal.stream.Gathering;

public final class Collectors {
    private Collectors() {}

    public static <T> Collector<T, ?, Long> counting() { return Collectors.<T>summingLong(element -> 1); }
    public static Collector<CharSequence, ?, String> joining() { return joining(""); }
    public static Collector<CharSequence, ?, String> joining(CharSequence between) { return joining(between, "", ""); }

    public static <T> Collector<T, ?, List<T>> toList() {
        return Collectors.<T, List<T>>toCollection(() -> new ArrayList<T>());
    }

    public static <T> Collector<T, ?, Set<T>> toSet() {
        return Collectors.<T, Set<T>>toCollection(() -> new HashSet<T>());
    }

    public static Collector<CharSequence, ?, String> joining(CharSequence between, CharSequence prefix,
            CharSequence suffix) {
        return new Gathering<CharSequence, StringJoiner, String>(() -> new StringJoiner(between, prefix, suffix),
                (joiner, part) -> joiner.add(part), joiner -> joiner.toString());
    }

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> factory) {
        return new Gathering<T, C, C>(factory, (all, element) -> all.add(element), all -> all);
    }

    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return collectingAndThen(Collectors.<T>toList(), all -> List.<T>copyOf(all));
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return collectingAndThen(Collectors.<T>toSet(), all -> Set.<T>copyOf(all));
    }

    public static <T, A, R, S> Collector<T, A, S> collectingAndThen(Collector<T, A, R> first, Function<R, S> then) {
        Gathering<T, A, R> inner = Gathering.of(first);
        return new Gathering<T, A, S>(inner.start, inner.add, inner.finish.andThen(then));
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(Function<? super T, ? extends U> f,
            Collector<? super U, A, R> next) {
        Gathering<U, A, R> inner = Gathering.of(next);
        return new Gathering<T, A, R>(inner.start, (state, element) -> inner.add.accept(state, f.apply(element)),
                inner.finish);
    }

    public static <T, U, A, R> Collector<T, ?, R> flatMapping(Function<? super T, ? extends Stream<? extends U>> f,
            Collector<? super U, A, R> next) {
        Gathering<U, A, R> inner = Gathering.of(next);
        return new Gathering<T, A, R>(inner.start, (state, element) -> {
            try (Stream<? extends U> parts = f.apply(element)) {
                if (parts != null) parts.sequential().forEach(part -> inner.add.accept(state, part));
            }
        }, inner.finish);
    }

    public static <T, R1, R2, R> Collector<T, ?, R> teeing(Collector<? super T, ?, R1> first,
            Collector<? super T, ?, R2> second, BiFunction<? super R1, ? super R2, R> merger) {
        Gathering<T, Object, R1> left = Gathering.of((Collector<T, Object, R1>) first);
        Gathering<T, Object, R2> right = Gathering.of((Collector<T, Object, R2>) second);
        Faults.checkNotNull(merger);
        return new Gathering<T, Object[], R>(() -> new Object[] {left.start.get(), right.start.get()},
                (states, element) -> {
                    left.add.accept(states[0], element);
                    right.add.accept(states[1], element);
                }, states -> merger.apply(left.finish.apply(states[0]), right.finish.apply(states[1])));
    }

    public static <T, A, R> Collector<T, ?, R> filtering(Predicate<? super T> test, Collector<? super T, A, R> next) {
        Gathering<T, A, R> inner = Gathering.of(next);
        return new Gathering<T, A, R>(inner.start, (state, element) -> {
            if (test.test(element)) inner.add.accept(state, element);
        }, inner.finish);
    }

    public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(ToIntFunction<? super T> f) {
        return new Gathering<T, IntSummaryStatistics, IntSummaryStatistics>(() -> new IntSummaryStatistics(),
                (summary, element) -> summary.accept(f.applyAsInt(element)), summary -> summary);
    }

    public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(ToLongFunction<? super T> f) {
        return new Gathering<T, LongSummaryStatistics, LongSummaryStatistics>(() -> new LongSummaryStatistics(),
                (summary, element) -> summary.accept(f.applyAsLong(element)), summary -> summary);
    }

    public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(ToDoubleFunction<? super T> f) {
        return new Gathering<T, DoubleSummaryStatistics, DoubleSummaryStatistics>(() -> new DoubleSummaryStatistics(),
                (summary, element) -> summary.accept(f.applyAsDouble(element)), summary -> summary);
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> f) {
        return collectingAndThen(Collectors.<T>summarizingInt(f), summary -> (int) summary.getSum());
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> f) {
        return collectingAndThen(Collectors.<T>summarizingLong(f), summary -> summary.getSum());
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> f) {
        return collectingAndThen(Collectors.<T>summarizingDouble(f), summary -> summary.getSum());
    }

    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> f) {
        return collectingAndThen(Collectors.<T>summarizingInt(f), summary -> summary.getAverage());
    }

    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> f) {
        return collectingAndThen(Collectors.<T>summarizingLong(f), summary -> summary.getAverage());
    }

    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> f) {
        return collectingAndThen(Collectors.<T>summarizingDouble(f), summary -> summary.getAverage());
    }

    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.<T>minBy(order));
    }

    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.<T>maxBy(order));
    }

    public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> operator) {
        return Collectors.<T, T>reducing(identity, element -> element, operator);
    }

    public static <T, U> Collector<T, ?, U> reducing(U identity, Function<? super T, ? extends U> f,
            BinaryOperator<U> operator) {
        return new Gathering<T, Object[], U>(() -> new Object[] {identity},
                (cell, element) -> cell[0] = operator.apply((U) cell[0], f.apply(element)), cell -> (U) cell[0]);
    }

    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> operator) {
        Object none = new Object();
        return new Gathering<T, Object[], Optional<T>>(() -> new Object[] {none},
                (cell, element) -> cell[0] = cell[0] == none ? element : operator.apply((T) cell[0], element),
                cell -> Optional.<T>ofNullable(cell[0] == none ? null : (T) cell[0]));
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> key) {
        return groupingBy(key, Collectors.<T>toList());
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(Function<? super T, ? extends K> key,
            Collector<? super T, A, D> next) {
        return Collectors.<T, K, D, A, Map<K, D>>groupingBy(key, () -> new HashMap<K, D>(), next);
    }

    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(Function<? super T, ? extends K> key,
            Supplier<M> factory, Collector<? super T, A, D> next) {
        Gathering<T, A, D> inner = Gathering.of(next);
        return new Gathering<T, M, M>(factory, (groups, element) -> {
            K name = key.apply(element);
            if (name == null) throw new NullPointerException("element cannot be mapped to a null key");
            inner.add.accept(((Map<K, A>) groups).computeIfAbsent(name, absent -> inner.start.get()), element);
        }, groups -> {
            ((Map<K, Object>) groups).replaceAll((name, state) -> inner.finish.apply((A) state));
            return groups;
        });
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> test) {
        return partitioningBy(test, Collectors.<T>toList());
    }

    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(Predicate<? super T> test,
            Collector<? super T, A, D> next) {
        Gathering<T, A, D> inner = Gathering.of(next);
        return new Gathering<T, Object[], Map<Boolean, D>>(() -> new Object[] {inner.start.get(), inner.start.get()},
                (parts, element) -> inner.add.accept((A) parts[test.test(element) ? 0 : 1], element),
                parts -> new Partition<D>(inner.finish.apply((A) parts[0]), inner.finish.apply((A) parts[1])));
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value) {
        return new Gathering<T, Map<K, U>, Map<K, U>>(() -> new HashMap<K, U>(), (map, element) -> {
            K name = key.apply(element);
            U fresh = value.apply(element);
            Faults.rejectNull(fresh);
            U old = map.putIfAbsent(name, fresh);
            if (old == null) return;
            throw new IllegalStateException("Duplicate key " + name + " (attempted merging values " + old + " and "
                    + fresh + ")");
        }, map -> map);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value, BinaryOperator<U> merge) {
        return Collectors.<T, K, U, Map<K, U>>toMap(key, value, merge, () -> new HashMap<K, U>());
    }

    public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value, BinaryOperator<U> merge, Supplier<M> factory) {
        return new Gathering<T, M, M>(factory,
                (map, element) -> map.merge(key.apply(element), value.apply(element), merge),
                map -> map);
    }

    private static final class Partition<D> extends AbstractMap<Boolean, D> {
        private final List<Map.Entry<Boolean, D>> entries = new ArrayList<Map.Entry<Boolean, D>>();

        Partition(D passed, D failed) {
            entries.add(new AbstractMap.SimpleImmutableEntry<Boolean, D>(false, failed));
            entries.add(new AbstractMap.SimpleImmutableEntry<Boolean, D>(true, passed));
        }

        public Set<Map.Entry<Boolean, D>> entrySet() {
            return new AbstractSet<Map.Entry<Boolean, D>>() {
                public int size() { return 2; }
                public Iterator<Map.Entry<Boolean, D>> iterator() { return List.copyOf(entries).iterator(); }
            };
        }
    }
}

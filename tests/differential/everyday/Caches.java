import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.*;

public class Caches {
    static class Lru<K, V> extends LinkedHashMap<K, V> {
        private final int capacity;

        Lru(int capacity) {
            super(16, 0.75f, true);
            this.capacity = capacity;
        }

        @Override
        protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return size() > capacity; }
    }

    static class Lazy<T> implements Supplier<T> {
        private Supplier<? extends T> source;
        private T value;

        Lazy(Supplier<? extends T> source) { this.source = source; }

        @Override
        public synchronized T get() {
            if (source != null) {
                value = source.get();
                source = null;
            }
            return value;
        }
    }

    static <A, B> Function<A, B> memoize(Function<A, B> f) {
        Map<A, B> known = new ConcurrentHashMap<>();
        return a -> known.computeIfAbsent(a, f);
    }

    static final Map<Integer, Long> FIB = new HashMap<>();

    static long fib(int n) {
        if (n < 2) return n;
        Long known = FIB.get(n);
        if (known == null) FIB.put(n, known = fib(n - 1) + fib(n - 2));
        return known;
    }

    public static void main(String[] args) {
        Lru<String, Integer> lru = new Lru<>(3);
        for (String key : "a b c a d b e a".split(" ")) {
            if (lru.get(key) == null) lru.put(key, key.hashCode());
            System.out.println(lru.keySet());
        }
        AtomicInteger calls = new AtomicInteger();
        Function<Integer, Integer> square = memoize(x -> {
            calls.incrementAndGet();
            return x * x;
        });
        System.out.println(square.andThen(x -> x + 1).compose((String s) -> s.length()).apply("four") + " " + square.apply(4) + " " + calls);
        Lazy<List<String>> lazy = new Lazy<>(ArrayList::new);
        lazy.get().add("x");
        System.out.println(lazy.get() + " " + fib(80));
        BinaryOperator<String> longer = BinaryOperator.maxBy(Comparator.comparing(String::length));
        Function<Integer, UnaryOperator<Integer>> adder = a -> b -> a + b;
        System.out.println(longer.apply("ab", "c") + adder.apply(2).apply(3));
        try {
            for (String key : lru.keySet()) lru.remove(key);
        } catch (ConcurrentModificationException e) {
            System.out.println("modified " + lru);
        }
    }
}

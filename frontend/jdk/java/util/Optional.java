package java.util;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import jhorn.internal.Faults;

public final class Optional<T> {
    private static Optional<Object> empty;

    private final T value;

    private Optional(T value) { this.value = value; }

    public static <T> Optional<T> empty() {
        if (empty == null) empty = new Optional<Object>(null);
        return (Optional<T>) empty;
    }

    public static <T> Optional<T> of(T value) {
        Faults.rejectNull(value);
        return new Optional<T>(value);
    }

    public static <T> Optional<T> ofNullable(T value) {
        return value == null ? Optional.<T>empty() : new Optional<T>(value);
    }

    public boolean isPresent() { return value != null; }
    public boolean isEmpty() { return value == null; }
    public T get() { return orElseThrow(); }
    public T orElse(T other) { return value != null ? value : other; }
    public T orElseGet(Supplier<? extends T> other) { return value != null ? value : other.get(); }
    public Stream<T> stream() { return Stream.ofNullable(value); }
    public int hashCode() { return Objects.hashCode(value); }
    public String toString() { return value == null ? "Optional.empty" : "Optional[" + value + "]"; }

    public boolean equals(Object other) {
        return other instanceof Optional && Objects.equals(value, ((Optional<?>) other).value);
    }

    public T orElseThrow() {
        if (value == null) throw new NoSuchElementException("No value present");
        return value;
    }

    public <X extends Throwable> T orElseThrow(Supplier<? extends X> failure) throws X {
        if (value == null) throw failure.get();
        return value;
    }

    public void ifPresent(Consumer<? super T> action) {
        if (value != null) action.accept(value);
    }

    public void ifPresentOrElse(Consumer<? super T> action, Runnable otherwise) {
        if (value != null) action.accept(value);
        else otherwise.run();
    }

    public Optional<T> filter(Predicate<? super T> filter) {
        Faults.rejectNull(filter);
        return value == null || filter.test(value) ? this : Optional.<T>empty();
    }

    public <U> Optional<U> map(Function<? super T, ? extends U> function) {
        Faults.rejectNull(function);
        return Optional.<U>ofNullable(value == null ? null : function.apply(value));
    }

    public <U> Optional<U> flatMap(Function<? super T, ? extends Optional<? extends U>> function) {
        Faults.rejectNull(function);
        Object result = value == null ? this : function.apply(value);
        Faults.rejectNull(result);
        return (Optional<U>) result;
    }

    public Optional<T> or(Supplier<? extends Optional<? extends T>> other) {
        Faults.rejectNull(other);
        Object result = value != null ? this : other.get();
        Faults.rejectNull(result);
        return (Optional<T>) result;
    }
}

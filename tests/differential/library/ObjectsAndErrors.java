import java.io.*;
import java.util.*;
import java.util.concurrent.atomic.*;

public class ObjectsAndErrors {
    enum Suit { CLUBS, HEARTS { public String toString() { return "hearts"; } }, SPADES }

    enum Rank { ACE }

    static class Plain {
        Object copy() throws CloneNotSupportedException { return clone(); }
        public int hashCode() { return -255; }
    }

    static class Copyable extends Plain implements Cloneable {
        int value = 3;
    }

    static class Quiet extends RuntimeException {
        Quiet() { super("quiet", null, false, false); }
    }

    static class Traced extends Exception {
        public Throwable fillInStackTrace() {
            System.out.println("filling");
            return this;
        }

        public String getMessage() {
            System.out.println("asked");
            return "traced";
        }
    }

    static void throwables() {
        Throwable cause = new IOException("disk");
        Throwable[] all = {new Exception(), new Error("e"), new RuntimeException(cause),
                new IllegalStateException("s", cause),
            new IndexOutOfBoundsException(3), new ArrayIndexOutOfBoundsException(4),
                    new StringIndexOutOfBoundsException(5),
            new AssertionError(1.5), new AssertionError(cause), new AssertionError((Object) null),
                    new ExceptionInInitializerError(cause),
            new ExceptionInInitializerError(), new ClassNotFoundException("c"),
                    new UncheckedIOException(new EOFException()), new Quiet(),
            new NullPointerException(), new EmptyStackException(), new InputMismatchException("i"),
                    new StackOverflowError(),
            new MatchException("m", null), new java.text.ParseException("p", 2),
                    new UnsupportedOperationException((Throwable) null)};
        for (Throwable t : all) {
            Show.value(() ->
                    t + " " + t.getLocalizedMessage() + " " + t.getCause() + " " + (t instanceof RuntimeException));
            Show.value(() -> t.initCause(t));
            Show.value(() -> t.initCause(cause).getCause());
            Show.effect(() -> t.addSuppressed(cause));
            Show.effect(() -> t.addSuppressed(t));
            Show.effect(() -> t.addSuppressed(null));
            Show.value(() -> t.getSuppressed());
        }
        new RuntimeException("outer", new Traced()).printStackTrace();
    }

    static void objects() {
        Show.value(() -> new Plain());
        Show.value(() -> new Plain().copy());
        Show.value(() -> ((Copyable) new Copyable().copy()).value);
        Show.value(() -> new Plain().equals(new Plain()));
        Show.value(() -> new Plain().getClass() == Plain.class);
        Show.value(() -> Plain.class.getName() + " " + Plain.class.getSimpleName());
        Show.value(() -> int[].class.getName());
        Show.value(() -> Plain.class.isInstance(new Copyable()) + " " + Plain.class.isArray());
        Show.value(() -> Plain.class.cast("x"));
        Show.value(() -> Plain.class.cast(null));
        Show.value(() -> new Plain().getClass() + " " + int.class.isPrimitive() + (int.class == (Object) long.class));
        Object object = new Object();
        Show.value(() -> object.hashCode() == System.identityHashCode(object));
        Show.value(() -> System.identityHashCode(null));
        Show.value(() ->
                Suit.HEARTS + " " + Suit.HEARTS.name() + Suit.HEARTS.ordinal() + Suit.HEARTS.compareTo(Suit.SPADES));
        Show.value(() -> ((Comparable) Suit.CLUBS).compareTo(Rank.ACE));
        Show.value(() ->
                Objects.equals(null, null) + " " + Objects.equals("a", null) + Objects.hash(1, null, "b")
                        + Objects.hashCode(null));
        Show.value(() -> Objects.toString(null) + Objects.toString(null, "d") + Objects.isNull(1) + Objects.nonNull(1));
        Show.value(() -> Objects.requireNonNull(null, () -> "m"));
        Show.value(() -> Objects.requireNonNullElse(null, 2) + " " + Objects.requireNonNullElseGet(null, () -> 3));
        Show.value(() -> Objects.compare("a", "b", String::compareTo));
        Show.value(() -> Objects.checkIndex(3, 3));
        Show.value(() -> Objects.checkFromToIndex(2, 1, 3));
        Show.value(() -> Objects.checkFromIndexSize(2, 2, 3));
        Show.value(() -> Objects.checkFromIndexSize(1, 2, 3));
        Show.effect(() -> Thread.sleep(0));
        Show.effect(() -> Thread.sleep(-1));
        long start = System.nanoTime();
        Show.value(() -> System.nanoTime() - start >= 0);
        Show.value(() -> System.lineSeparator());
    }

    static void atomics() {
        AtomicInteger i = new AtomicInteger(5);
        Show.value(() ->
                i.getAndIncrement() + " " + i.incrementAndGet() + i.getAndAdd(2) + i.addAndGet(3)
                        + i.compareAndSet(12, 1) + i);
        AtomicLong l = new AtomicLong();
        Show.value(() ->
                l.decrementAndGet() + " " + l.getAndDecrement() + l.getAndSet(9) + l.intValue()
                        + l.compareAndSet(0, 1));
        Show.value(() ->
                new AtomicBoolean().compareAndSet(false, true) + " " + new AtomicReference<>("a").getAndSet("b"));
    }

    public static void main(String[] args) {
        throwables();
        objects();
        atomics();
    }
}

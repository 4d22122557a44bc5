package jhorn.internal.stream;

import java.util.function.Consumer;
import java.util.function.Predicate;

/** What a stage of a stream hands its elements to. */
abstract class Sink {
    abstract void accept(Object element);

    boolean isDone() { return false; }

    static Sink of(Consumer<Object> action) {
        return new Sink() {
            void accept(Object element) { action.accept(element); }
        };
    }

    /** A sink that is done when this one is. */
    final Sink fedBy(Consumer<Object> action) {
        Sink next = this;
        return new Sink() {
            void accept(Object element) { action.accept(element); }
            boolean isDone() { return next.isDone(); }
        };
    }

    /** Takes elements until the test fails for one, or the next sink, if any, is done. */
    static final class Until extends Sink {
        private final Predicate<Object> goOn;
        private final Sink next;
        boolean stopped;

        Until(Sink next, Predicate<Object> goOn) {
            this.next = next;
            this.goOn = goOn;
        }

        void accept(Object element) { stopped = stopped || !goOn.test(element); }
        boolean isDone() { return stopped || next != null && next.isDone(); }
    }
}

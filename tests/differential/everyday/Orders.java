import java.util.*;
import java.util.function.Consumer;

public class Orders {
    sealed interface Event {
        record Placed(int id, String item) implements Event {}
        record Paid(int id, long cents) implements Event {}
        record Cancelled(int id) implements Event {}
    }

    static class Bus {
        private final Map<Class<?>, List<Consumer<Object>>> handlers = new HashMap<>();

        <T extends Event> void on(Class<T> type, Consumer<? super T> handler) {
            handlers.computeIfAbsent(type, k -> new ArrayList<>()).add(e -> handler.accept(type.cast(e)));
        }

        void publish(Event e) { handlers.getOrDefault(e.getClass(), Collections.emptyList()).forEach(h -> h.accept(e)); }
    }

    enum State {
        NEW, PAID, CANCELLED;

        State to(State next) {
            if (this != NEW) throw new IllegalStateException(this + " -> " + next);
            return next;
        }
    }

    static class Transaction implements AutoCloseable {
        private final String name;
        private boolean committed;

        Transaction(String name) {
            this.name = name;
            System.out.println("begin " + name);
        }

        @Override
        public void close() {
            if (!committed) throw new IllegalStateException("rolled back " + name);
            System.out.println("commit " + name);
        }
    }

    static class OrderException extends Exception {
        OrderException(String message, Throwable cause) { super(message, cause); }
    }

    static void process(Bus bus, Event event) throws OrderException {
        try (var tx = new Transaction(event.getClass().getSimpleName())) {
            bus.publish(event);
            tx.committed = true;
        } catch (RuntimeException e) {
            throw new OrderException("cannot process " + event, e);
        }
    }

    public static void main(String[] args) {
        Bus bus = new Bus();
        SortedMap<Integer, State> states = new TreeMap<>();
        bus.on(Event.Placed.class, e -> states.putIfAbsent(e.id(), State.NEW));
        bus.on(Event.Paid.class, e -> states.computeIfPresent(e.id(), (id, s) -> s.to(State.PAID)));
        bus.on(Event.Cancelled.class, e -> states.put(e.id(), states.get(e.id()).to(State.CANCELLED)));
        for (Event event : List.of(new Event.Placed(1, "tea"), new Event.Placed(2, "jam"), new Event.Paid(1, 450), new Event.Cancelled(1), new Event.Cancelled(2))) {
            try {
                process(bus, event);
            } catch (OrderException e) {
                for (Throwable t = e; t != null; t = t.getCause()) System.out.println("  " + t + " " + Arrays.toString(t.getSuppressed()));
            }
        }
        System.out.println(states);
    }
}

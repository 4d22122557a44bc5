import java.util.*;

public class Checkout {
    enum Type { ARRIVAL, DEPARTURE }

    record Event(double time, Type type, int customer) {}

    private final Random random = new Random(42);
    private final PriorityQueue<Event> events = new PriorityQueue<>(Comparator.comparingDouble(Event::time));
    private final Queue<Event> waiting = new LinkedList<>();
    private final List<Double> waits = new ArrayList<>();
    private int free;
    private int longest;

    Checkout(int tills) { free = tills; }

    double exponential(double mean) { return -mean * Math.log(1 - random.nextDouble()); }

    void serve(Event arrival, double now) {
        free--;
        waits.add(now - arrival.time());
        events.add(new Event(now + 1 + random.nextInt(4), Type.DEPARTURE, arrival.customer()));
    }

    void run(int customers) {
        double t = 0;
        for (int i = 0; i < customers; i++) events.add(new Event(t += exponential(1.5), Type.ARRIVAL, i));
        while (!events.isEmpty()) {
            Event e = events.poll();
            switch (e.type()) {
                case ARRIVAL -> {
                    if (free > 0) serve(e, e.time());
                    else waiting.offer(e);
                }
                case DEPARTURE -> {
                    free++;
                    if (!waiting.isEmpty()) serve(waiting.poll(), e.time());
                }
            }
            longest = Math.max(longest, waiting.size());
        }
    }

    void report() {
        double mean = waits.stream().mapToDouble(Double::doubleValue).average().orElse(0);
        double variance = 0;
        for (double w : waits) variance += Math.pow(w - mean, 2);
        Collections.sort(waits);
        System.out.printf("tills=%d mean=%.3f sd=%.3f median=%.3f longest=%d%n", free, mean,
                Math.sqrt(variance / waits.size()), waits.get(waits.size() / 2), longest);
    }

    public static void main(String[] args) {
        for (int tills = 1; tills <= 3; tills++) {
            Checkout shop = new Checkout(tills);
            shop.run(60);
            shop.report();
        }
    }
}

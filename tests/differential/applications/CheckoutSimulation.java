import java.util.*;

public class CheckoutSimulation {
    enum Kind { ARRIVAL, DEPARTURE }

    record Event(double time, Kind kind) {}

    private final PriorityQueue<Event> events = new PriorityQueue<>(Comparator.comparingDouble(Event::time));
    private final Queue<Double> waiting = new LinkedList<>();
    private final List<Double> waits = new ArrayList<>();
    private final Random random = new Random(99);
    private int freeTills;
    private int longestQueue;
    private double clock;

    CheckoutSimulation(int tills) {
        freeTills = tills;
    }

    private double exponential(double mean) {
        return -mean * Math.log(1 - random.nextDouble());
    }

    private double serviceTime() {
        return Math.max(0.5, 3 + random.nextGaussian());
    }

    void run(int customers) {
        double arrival = 0;
        for (int i = 0; i < customers; i++) {
            arrival += exponential(1.4);
            events.add(new Event(arrival, Kind.ARRIVAL));
        }
        while (!events.isEmpty()) {
            Event event = events.poll();
            clock = event.time();
            switch (event.kind()) {
                case ARRIVAL:
                    waiting.add(clock);
                    break;
                case DEPARTURE:
                    freeTills++;
                    break;
            }
            while (freeTills > 0 && !waiting.isEmpty()) {
                freeTills--;
                waits.add(clock - waiting.remove());
                events.add(new Event(clock + serviceTime(), Kind.DEPARTURE));
            }
            longestQueue = Math.max(longestQueue, waiting.size());
        }
    }

    double meanWait() {
        return waits.stream().mapToDouble(Double::doubleValue).average().orElse(Double.NaN);
    }

    void report() {
        Collections.sort(waits);
        System.out.printf("%d tills: closed at %6.1f, mean wait %6.2f, median %6.2f, longest queue %d%n",
                freeTills,
                clock,
                meanWait(),
                waits.get(waits.size() / 2),
                longestQueue);
        int[] buckets = new int[6];
        for (double wait : waits) {
            buckets[Math.min(buckets.length - 1, (int) Math.floor(wait / 2))]++;
        }
        System.out.println("  " + Arrays.toString(buckets));
    }

    static void fitDecay(SortedMap<Integer, Double> points) {
        double sumX = 0;
        double sumY = 0;
        double sumXy = 0;
        double sumXx = 0;
        for (Map.Entry<Integer, Double> point : points.entrySet()) {
            double x = point.getKey();
            double y = Math.log(point.getValue());
            sumX += x;
            sumY += y;
            sumXy += x * y;
            sumXx += x * x;
        }
        int n = points.size();
        double slope = (n * sumXy - sumX * sumY) / (n * sumXx - sumX * sumX);
        double scale = Math.exp((sumY - slope * sumX) / n);
        System.out.printf("wait = %.3e * exp(%+.3f * tills)%n", scale, slope);
    }

    public static void main(String[] args) {
        SortedMap<Integer, Double> means = new TreeMap<>();
        for (int tills = 1; tills <= 4; tills++) {
            CheckoutSimulation simulation = new CheckoutSimulation(tills);
            simulation.run(80);
            simulation.report();
            means.put(tills, simulation.meanWait());
        }
        fitDecay(means);
    }
}

import java.util.*;

public class RoutePlanner {
    record City(String name, double latitude, double longitude) {
        double distanceTo(City other) {
            double north = Math.toRadians(other.latitude - latitude);
            double east = Math.toRadians(other.longitude - longitude);
            double a = Math.pow(Math.sin(north / 2), 2)
                    + Math.cos(Math.toRadians(latitude)) * Math.cos(Math.toRadians(other.latitude))
                    * Math.pow(Math.sin(east / 2), 2);
            return 6371 * 2 * Math.atan2(Math.sqrt(a), Math.sqrt(1 - a));
        }
    }

    record Road(City from, City to, double length) implements Comparable<Road> {
        @Override
        public int compareTo(Road other) {
            return Double.compare(length, other.length);
        }
    }

    private final Map<String, City> cities = new HashMap<>();
    private final Map<City, List<Road>> roads = new HashMap<>();

    void addCity(String name, double latitude, double longitude) {
        City city = new City(name, latitude, longitude);
        cities.put(name, city);
        roads.put(city, new ArrayList<>());
    }

    void connect(String first, String second) {
        City a = cities.get(first);
        City b = cities.get(second);
        roads.get(a).add(new Road(a, b, a.distanceTo(b)));
        roads.get(b).add(new Road(b, a, a.distanceTo(b)));
    }

    Optional<List<Road>> shortest(String from, String to) {
        Map<City, Double> best = new HashMap<>();
        Map<City, Road> via = new HashMap<>();
        PriorityQueue<Map.Entry<City, Double>> queue = new PriorityQueue<>(Map.Entry.comparingByValue());
        best.put(cities.get(from), 0.0);
        queue.add(new AbstractMap.SimpleEntry<>(cities.get(from), 0.0));
        while (!queue.isEmpty()) {
            var current = queue.poll();
            if (current.getKey().name().equals(to)) {
                LinkedList<Road> path = new LinkedList<>();
                for (Road road = via.get(current.getKey()); road != null; road = via.get(road.from())) {
                    path.addFirst(road);
                }
                return Optional.of(path);
            }
            for (Road road : roads.get(current.getKey())) {
                double length = current.getValue() + road.length();
                if (length < best.getOrDefault(road.to(), Double.POSITIVE_INFINITY)) {
                    best.put(road.to(), length);
                    via.put(road.to(), road);
                    queue.offer(Map.entry(road.to(), length));
                }
            }
        }
        return Optional.empty();
    }

    double spanningLength(String root) {
        Set<City> seen = new HashSet<>(Set.of(cities.get(root)));
        Queue<Road> frontier = new PriorityQueue<>(roads.get(cities.get(root)));
        double total = 0;
        while (!frontier.isEmpty()) {
            Road road = frontier.remove();
            if (seen.add(road.to())) {
                total += road.length();
                frontier.addAll(roads.get(road.to()));
            }
        }
        return total;
    }

    static void describe(List<Road> path) {
        for (Road road : path) {
            System.out.printf("  %-8s -> %-8s %7.1f km%n", road.from().name(), road.to().name(), road.length());
        }
        System.out.println("  total " + Math.round(path.stream().mapToDouble(Road::length).sum()));
    }

    public static void main(String[] args) {
        RoutePlanner planner = new RoutePlanner();
        planner.addCity("Paris", 48.86, 2.35);
        planner.addCity("Berlin", 52.52, 13.40);
        planner.addCity("Zurich", 47.37, 8.54);
        planner.addCity("Vienna", 48.21, 16.37);
        planner.addCity("Rome", 41.90, 12.50);
        planner.addCity("Dublin", 53.35, -6.26);
        for (String pair : "Paris-Berlin Paris-Zurich Berlin-Vienna Zurich-Vienna Zurich-Rome".split(" ")) {
            String[] ends = pair.split("-");
            planner.connect(ends[0], ends[1]);
        }
        for (String target : planner.cities.keySet()) {
            System.out.println("Berlin to " + target);
            planner.shortest("Berlin", target)
                    .ifPresentOrElse(RoutePlanner::describe, () -> System.out.println("  unreachable"));
        }
        System.out.printf("Spanning tree: %,.0f km%n", planner.spanningLength("Paris"));
    }
}

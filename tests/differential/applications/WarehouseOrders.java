import java.text.NumberFormat;
import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.*;

public class WarehouseOrders {
    private static final NumberFormat CURRENCY = NumberFormat.getCurrencyInstance(Locale.US);

    enum Status {
        NEW, RESERVED, SHIPPED, CANCELLED;

        Set<Status> successors() {
            return switch (this) {
                case NEW -> EnumSet.of(RESERVED, CANCELLED);
                case RESERVED -> EnumSet.range(SHIPPED, CANCELLED);
                default -> EnumSet.noneOf(Status.class);
            };
        }
    }

    record Product(String sku, long cents) {}

    record Line(Product product, int quantity) {}

    static class Order {
        private static final AtomicInteger NEXT_ID = new AtomicInteger(41);

        final String id = String.format("ORD-%05d", NEXT_ID.incrementAndGet());
        final List<Line> lines = new ArrayList<>();
        Status status = Status.NEW;

        Order with(Product product, int quantity) {
            lines.add(new Line(product, quantity));
            return this;
        }

        long subtotal() {
            return lines.stream().mapToLong(line -> line.product().cents() * line.quantity()).sum();
        }
    }

    private final Map<Product, Integer> stock = new LinkedHashMap<>();
    private final List<BiConsumer<Order, Status>> listeners = new ArrayList<>();

    void move(Order order, Status next) {
        if (!order.status.successors().contains(next)) {
            throw new IllegalStateException(order.id + " cannot go from " + order.status + " to " + next);
        }
        listeners.forEach(listener -> listener.accept(order, next));
        order.status = next;
    }

    void reserve(Order order) {
        Predicate<Line> available = line -> stock.getOrDefault(line.product(), 0) >= line.quantity();
        List<String> missing = order.lines.stream()
                .filter(Predicate.not(available))
                .map(line -> line.product().sku())
                .toList();
        if (!missing.isEmpty()) {
            System.out.println(order.id + " lacks " + missing);
            move(order, Status.CANCELLED);
            return;
        }
        for (Line line : order.lines) {
            stock.computeIfPresent(line.product(), (p, n) -> n == line.quantity() ? null : n - line.quantity());
        }
        move(order, Status.RESERVED);
    }

    static double price(Order order) {
        UnaryOperator<Long> discount = cents -> cents > 100_000 ? cents * 95 / 100 : cents;
        Function<Long, Long> shipping = cents -> cents < 5_000 ? cents + 499 : cents;
        return discount.andThen(shipping).andThen(cents -> cents * 1.0825 / 100).apply(order.subtotal());
    }

    public static void main(String[] args) {
        Product laptop = new Product("LAP-13", 119_900);
        Product mouse = new Product("MOU-01", 1_950);
        Product cable = new Product("CAB-2M", 725);
        WarehouseOrders warehouse = new WarehouseOrders();
        warehouse.stock.put(laptop, 3);
        warehouse.stock.put(mouse, 4);
        warehouse.stock.put(cable, 50);
        warehouse.listeners.add((order, next) -> System.out.println(order.id + ": " + order.status + " -> " + next));
        Deque<Order> queue = new ArrayDeque<>();
        queue.offer(new Order().with(laptop, 2).with(mouse, 2));
        queue.offer(new Order().with(laptop, 2).with(cable, 1));
        queue.offerFirst(new Order().with(mouse, 2).with(cable, 1));
        int placed = queue.size();
        int shipped = 0;
        while (!queue.isEmpty()) {
            Order order = queue.poll();
            warehouse.reserve(order);
            try {
                warehouse.move(order, Status.SHIPPED);
                System.out.println("  invoice " + CURRENCY.format(price(order)));
                shipped++;
            } catch (IllegalStateException e) {
                System.out.println("  " + e.getMessage());
            }
        }
        System.out.println(warehouse.stock);
        NumberFormat percent = NumberFormat.getPercentInstance(Locale.US);
        System.out.println("Fulfilled " + percent.format((double) shipped / placed));
    }
}

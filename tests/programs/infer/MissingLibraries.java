import com.acme.db.Connection;
import com.acme.db.DbException;
import com.acme.web.*;
import java.io.FileReader;
import java.io.IOException;
import java.util.*;
import java.util.function.Function;
import java.util.stream.Collectors;
import lombok.Data;

import static com.acme.Checks.expect;
import static com.acme.Limits.*;

/** None of the imported libraries is there. Each report comes after code that cannot be typed without them. */
@Controller(path = "/orders", methods = {Method.GET, Method.POST})
public class MissingLibraries extends BaseController<Order> implements Handler, Comparable<MissingLibraries> {
    static class Item {
        int count;
    }

    @Data
    static class Customer {
        private String name;
        private int age;
    }

    @AllArgsConstructor
    enum Size {
        SMALL(1),
        LARGE(2) {};

        private final int weight;
    }

    static class Refused extends DbException {
        Refused(Cause cause) { super("refused", cause, 3); }
    }

    interface Listener extends com.acme.events.Listener<Order> {}

    @Inject private Repository<Order, Long> orders;
    private static final Logger LOG = Loggers.of(MissingLibraries.class);

    MissingLibraries(Config config) { super(config.section("orders"), config.size + 1); }

    public int compareTo(MissingLibraries other) { return priority - other.priority; }

    int afterCalls(Request request) {
        Item item = null;
        LOG.info("got {}", request.header("id").trim(), 3L);
        log.debug(com.acme.Text.pad(request.body, MAX_WIDTH));
        expect(request).isValid();
        inherited(super.toString(), super.context.user);
        return item.count; // report: null-dereference
    }

    int nullReceiver() {
        Connection connection = null;
        return connection.size(); // report: null-dereference
    }

    void nullTarget() {
        Request request = null;
        request.body = "text"; // report: null-dereference
    }

    int unknownResults(Request request) {
        Item item = request.attribute("item");
        var other = orders.find(1L);
        expect(null);
        return item.count + other.total() + ((Item) other).count;
    }

    long afterOperators(Request request, int[] counts) {
        Item item = null;
        var size = request.size();
        long total = size * 2 + -request.offset() + (request.flags() & ~MASK) << 1;
        total += request.parts[size - 1].length;
        size++;
        request.parts[0] = counts;
        request.hits++;
        inheritedField += total;
        byte small = Byte.MAX_VALUE - 1;
        boolean isBig = !request.isEmpty() && size > 10 | request.ratio() == 0.5;
        String text = "" + size + (isBig ? request.name() : 0) + (char) request.code();
        return total + counts[size] + small + text.length() + item.count; // report: null-dereference
    }

    int afterStatements(Request request, Status status) {
        Item item = null;
        for (Header header : request.headers()) LOG.info(header.name());
        for (int code : request.codes()) LOG.info(code);
        switch (status) {
            case OPEN: LOG.info("open"); break;
            case CLOSED, LOST: LOG.info("over");
        }
        switch (request.verb()) {
            case "GET" -> LOG.info("get");
            case Verbs.PUT -> LOG.info("put");
            default -> {}
        }
        try (Connection connection = Pool.open()) {
            synchronized (connection.lock()) { connection.commit(); }
        } catch (DbException | Fault failure) {
            throw new WebFailure(failure.getMessage(), failure);
        }
        assert request.isOpen() : request.state();
        if (request.user() instanceof Admin admin && admin.isRoot()) return 0;
        return item.count; // report: null-dereference
    }

    void inFunctions(Router router, List<Order> all) {
        router.get("/a", (request, response) -> {
            Item item = null;
            response.send(item.count); // report: null-dereference
        });
        router.map(order -> order.total() + 1).each(System.out::println).make(Order::new).use(this::inherited);
        router.on(new Hook<Order>("name", 3) {
            @Override
            int run(Order order) {
                Item item = null;
                return prepare(order) + item.count; // report: null-dereference
            }
        });
        Listener listener = order -> LOG.info(order.id());
        Function<Order, String> name = Order::name;
        Map<String, List<Long>> ids = all.stream().filter(Order::isPaid).sorted(Comparator.comparing(o -> o.date()))
            .collect(Collectors.groupingBy(name, Collectors.mapping(o -> o.id(), Collectors.toList())));
        new ArrayList<>(router.routes()).forEach(route -> route.reset(ids, listener));
    }

    int afterGeneratedCode() {
        Item item = null;
        Customer customer = new Customer("Ann", 30);
        customer.setAge(customer.getAge() + Customer.builder().age(1).build().getAge());
        return customer.getName().length() + item.count; // report: null-dereference
    }

    int setterMayFill() {
        Customer customer = new Customer();
        customer.setName("Ann");
        return customer.name.length();
    }

    static int describe(Order order, Item item) { return item.count; }

    static int describe(Request request, Item item) { return 0; }

    static int describe(com.acme.mail.Request request, Item item) { return 0; }

    int overloads(Order order, Request request) {
        return describe(request, null) + describe(order.parent(), null)
            + describe(order, null); // report: null-dereference
    }

    void handedOver(String path) throws IOException { Streams.closeLater(new FileReader(path)); }
}

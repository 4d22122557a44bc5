// expect: safe
import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

public class OrdersSafe {
    record Order(int quantity, boolean urgent) {}

    public static void main(String[] args) {
        List<Order> orders = new ArrayList<>();
        while (Verifier.nondetBoolean()) {
            int quantity = Verifier.nondetInt();
            if (quantity > 0 && quantity <= 100) orders.add(new Order(quantity, Verifier.nondetBoolean()));
            if (Verifier.nondetBoolean()) orders.removeIf(Order::urgent);
        }
        orders.stream().filter(Order::urgent).map(Order::quantity).forEach(each -> System.out.println(1000 / each));
    }
}

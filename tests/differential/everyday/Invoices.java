import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.*;

public class Invoices {
    record Line(String item, int quantity, BigDecimal price) {
        BigDecimal total() { return price.multiply(BigDecimal.valueOf(quantity)); }
    }

    interface Discount {
        BigDecimal apply(BigDecimal amount);

        static Discount percent(int p) { return a -> a.multiply(BigDecimal.valueOf(100 - p)).divide(new BigDecimal("100"), 2, RoundingMode.HALF_UP); }

        static Discount flat(String amount) { return a -> a.subtract(new BigDecimal(amount)).max(BigDecimal.ZERO); }

        default Discount then(Discount next) { return a -> next.apply(apply(a)); }
    }

    static class Builder {
        private final List<Line> lines = new ArrayList<>();
        private Discount discount = a -> a;

        Builder add(String item, int quantity, String price) {
            lines.add(new Line(item, quantity, new BigDecimal(price)));
            return this;
        }

        Builder discount(Discount d) {
            discount = discount.then(d);
            return this;
        }

        void print() {
            for (Line l : lines) System.out.printf("%-10s %3d x %8s = %9.2f%n", l.item(), l.quantity(), l.price(), l.total());
            BigDecimal net = discount.apply(lines.stream().map(Line::total).reduce(BigDecimal.ZERO, BigDecimal::add));
            BigDecimal tax = net.multiply(new BigDecimal("0.19")).setScale(2, RoundingMode.HALF_EVEN);
            System.out.println("net " + net + ", tax " + tax + ", due " + net.add(tax).toPlainString());
            System.out.println(net.compareTo(BigDecimal.TEN) > 0 ? "card" : "cash");
        }
    }

    static int ibanRemainder(String iban) {
        StringBuilder digits = new StringBuilder();
        for (char c : (iban.substring(4) + iban.substring(0, 4)).toCharArray()) digits.append(Character.getNumericValue(c));
        return new BigInteger(digits.toString()).mod(BigInteger.valueOf(97)).intValue();
    }

    public static void main(String[] args) {
        new Builder().add("Paper", 12, "4.99").add("Toner", 2, "61.50").discount(Discount.percent(15)).discount(Discount.flat("5")).print();
        new Builder().add("Pen", 1, "0.80").discount(Discount.flat("5")).print();
        System.out.println(ibanRemainder("GB82WEST12345698765432"));
        BigInteger factorial = BigInteger.ONE;
        for (int i = 2; i <= 25; i++) factorial = factorial.multiply(BigInteger.valueOf(i));
        System.out.println(factorial + " " + factorial.bitLength() + " " + BigInteger.TWO.pow(100).gcd(factorial));
    }
}

// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

/** Items with a price and a weight: no price is negative after a discount. */
public class SumOfPricesBroken {
    static class Item {
        int price;
        long weight;
        String name;
        Item next;
    }

    public static void main(String[] args) {
        Item items = null;
        while (Verifier.nondetBoolean()) {
            Item item = new Item();
            item.price = Verifier.nondetInt();
            item.weight = Verifier.nondetLong();
            item.name = "item";
            item.next = items;
            items = item;
        }
        for (Item i = items; i != null; i = i.next) i.price = i.price > 8 ? i.price - 10 : 0;
        for (Item i = items; i != null; i = i.next) assert i.price >= 0 && i.name != null;
    }
}

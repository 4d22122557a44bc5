// expect: safe
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Deals the items onto two lists. */
public class SplitAlternately {
    static class Item {
        int value;
        Item next;

        Item(int value, Item next) {
            this.value = value;
            this.next = next;
        }
    }

    static Item anyList() {
        Item first = null;
        while (Verifier.nondetBoolean()) first = new Item(Verifier.nondetInt(), first);
        return first;
    }

    public static void main(String[] args) {
        Item rest = anyList(), one = null, other = null;
        long count = Shape.size(rest, "next");
        while (rest != null) {
            Item item = rest;
            rest = rest.next;
            item.next = one;
            one = other;
            other = item;
        }
        assert Shape.size(one, "next") + Shape.size(other, "next") == count;
    }
}

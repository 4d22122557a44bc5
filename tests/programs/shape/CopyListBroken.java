// expect: unsafe
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Copies a list recursively. */
public class CopyListBroken {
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

    static Item copy(Item item) {
        return item == null || item.next == null ? null : new Item(item.value, copy(item.next));
    }

    public static void main(String[] args) {
        Item original = anyList();
        long count = Shape.size(original, "next");
        assert Shape.size(copy(original), "next") == count;
    }
}

// expect: safe
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Insertion sort of a list, dropping duplicates. */
public class SortByInsertion {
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
        Item unsorted = anyList(), sorted = null;
        while (unsorted != null) {
            Item item = unsorted;
            unsorted = item.next;
            Item before = null, after = sorted;
            while (after != null && after.value < item.value) {
                before = after;
                after = after.next;
            }
            if (after != null && after.value == item.value) continue;
            item.next = after;
            if (before == null) sorted = item;
            else before.next = item;
        }
        assert Shape.isSorted(sorted, "value", "next");
    }
}

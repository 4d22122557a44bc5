// expect: unsafe
import jhorn.Shape;
import org.sosy_lab.sv_benchmarks.Verifier;

/** Merges two sorted lists, dropping duplicates. */
public class MergeSortedListsBroken {
    static class Item {
        int value;
        Item next;

        Item(int value, Item next) {
            this.value = value;
            this.next = next;
        }
    }

    static Item anySortedList() {
        Item first = null;
        while (Verifier.nondetBoolean()) {
            int value = Verifier.nondetInt();
            if (first == null || value < first.value) first = new Item(value, first);
        }
        return first;
    }

    static Item merge(Item a, Item b) {
        if (a == null) return b;
        if (b == null) return a;
        if (a.value < b.value) {
            a.next = merge(a.next, b);
            return a;
        }
        b.next = merge(a, b.next);
        return b;
    }

    public static void main(String[] args) {
        assert Shape.isSorted(merge(anySortedList(), anySortedList()), "value", "next");
    }
}

// expect: safe
import org.sosy_lab.sv_benchmarks.Verifier;

/** A queue that keeps its last item. */
public class QueueWithTail {
    static class Item {
        int value;
        Item next;

        Item(int value, Item next) {
            this.value = value;
            this.next = next;
        }
    }

    static class Queue {
        Item front, back;

        void add(int value) {
            Item item = new Item(value, null);
            if (back == null) front = item;
            else back.next = item;
            back = item;
        }

        void remove() {
            if (front == null) return;
            front = front.next;
            if (front == null) back = null;
        }
    }

    public static void main(String[] args) {
        Queue queue = new Queue();
        while (Verifier.nondetBoolean()) {
            if (Verifier.nondetBoolean()) queue.add(Verifier.nondetInt());
            else queue.remove();
        }
        Item last = queue.front;
        while (last != null && last.next != null) last = last.next;
        assert last == queue.back;
    }
}

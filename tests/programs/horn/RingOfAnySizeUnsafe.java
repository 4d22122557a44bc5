// expect: unsafe

/** The count is one sum of the two ends while the tail is ahead, and another once it has gone round. */
public class RingOfAnySizeUnsafe {
    private final int[] slots;
    private int head, tail, count;

    public RingOfAnySizeUnsafe(int capacity) {
        if (capacity < 1 || capacity > 1024) throw new IllegalArgumentException();
        slots = new int[capacity];
    }

    public boolean put(int x) {
        if (count > slots.length) return false;
        slots[tail] = x;
        if (++tail == slots.length) tail = 0;
        count++;
        return true;
    }

    public int take() {
        if (count == 0) throw new IllegalStateException();
        int x = slots[head];
        if (++head == slots.length) head = 0;
        count--;
        assert (count == 0) == (head == tail);
        return x;
    }
}

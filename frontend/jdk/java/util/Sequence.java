package java.util;

/**
 * The elements of a list or queue, in an array with room at both ends. Callers check their indices. It has a summary,
 * so every member that is not private needs a counterpart there.
 */
final class Sequence<E> {
    private Object[] cells = new Object[10];
    private int head;
    int size;

    E get(int index) { return (E) cells[head + index]; }
    void set(int index, E element) { cells[head + index] = element; }
    int indexOf(Object sought) { return Elements.search(sought, this, 0, 1); }
    int lastIndexOf(Object sought) { return Elements.search(sought, this, size - 1, -1); }
    void sort(Comparator<? super E> order) { Sorter.sort(cells, head, head + size, order); }

    void add(E element) {
        if (head + size == cells.length) relocate(0, 1);
        cells[head + size++] = element;
    }

    void insert(int index, E element) {
        openGap(index, 1);
        set(index, element);
    }

    void insertAll(int index, Object[] added) {
        openGap(index, added.length);
        for (int i = 0; i < added.length; i++) set(index + i, (E) added[i]);
    }

    E remove(int index) {
        E removed = get(index);
        removeRange(index, index + 1);
        return removed;
    }

    void removeRange(int from, int to) {
        int count = to - from;
        size -= count;
        if (from == 0) head += count;
        else for (int i = from; i < size; i++) set(i, get(i + count));
    }

    private void openGap(int index, int count) {
        if (index == 0 && size > 0) {
            if (head < count) relocate(size + count, 0);
            head -= count;
        } else {
            if (count > cells.length - head - size) relocate(0, count);
            for (int i = size - 1; i >= index; i--) set(i + count, get(i));
        }
        size += count;
    }

    private void relocate(int before, int after) {
        Object[] roomier = new Object[before + 2 * size + after];
        for (int i = 0; i < size; i++) roomier[before + i] = get(i);
        cells = roomier;
        head = before;
    }
}

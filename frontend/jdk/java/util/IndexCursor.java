package java.util;

/** A fail-fast iterator over a list that is reached by index. */
class IndexCursor<E> implements ListIterator<E> {
    private final AbstractList<E> list;
    private int cursor;
    private int last;
    private int expected;

    IndexCursor(AbstractList<E> list, int cursor) {
        this.list = list;
        this.cursor = cursor;
        this.last = -1;
        this.expected = list.modCount;
    }

    int size() { return list.size(); }

    E fetch(int index) {
        try {
            return list.get(index);
        } catch (IndexOutOfBoundsException outside) {
            checkUnchanged();
            throw new NoSuchElementException(outside);
        }
    }

    public boolean hasNext() { return cursor != size(); }
    public boolean hasPrevious() { return cursor != 0; }
    public int nextIndex() { return cursor; }
    public int previousIndex() { return cursor - 1; }

    public E next() {
        checkUnchanged();
        E element = fetch(cursor);
        last = cursor++;
        return element;
    }

    public E previous() {
        checkUnchanged();
        E element = fetch(cursor - 1);
        last = --cursor;
        return element;
    }

    public void remove() {
        checkCurrent();
        list.remove(last);
        moveTo(last);
    }

    public void set(E element) {
        checkCurrent();
        list.set(last, element);
        expected = list.modCount;
    }

    public void add(E element) {
        checkUnchanged();
        list.add(cursor, element);
        moveTo(cursor + 1);
    }

    private void moveTo(int index) {
        cursor = index;
        last = -1;
        expected = list.modCount;
    }

    private void checkCurrent() {
        if (last < 0) throw new IllegalStateException();
        checkUnchanged();
    }

    private void checkUnchanged() { Elements.checkUnchanged(expected, list.modCount); }
}

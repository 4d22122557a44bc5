package java.util;

import jhorn.internal.Native;

/** The summary of a list or queue. Each assumption holds when the guesses are the exact answers. */
final class Sequence<E> {
    private final Bag<E> held = new Bag<E>();
    private final Span span = new Span();
    int size;
    /** If set, no two elements are equal. */
    private boolean distinct = true;

    int indexOf(Object key) { return Native.hasOwnEquality(key) ? Elements.search(key, this, 0, 1) : locate(key); }
    void add(E element) { insert(size, element); }

    int lastIndexOf(Object key) {
        return Native.hasOwnEquality(key) ? Elements.search(key, this, size - 1, -1) : locate(key);
    }

    E get(int index) {
        E element = (E) Notes.elementAt(this, index, held.any());
        Notes.noteElement(this, index, element);
        return element;
    }

    void set(int index, E element) {
        shuffle();
        hold(index, element);
    }

    void insert(int index, E element) {
        // A JVM runs out of memory here.
        Native.assume(size < Integer.MAX_VALUE);
        distinct = size == 0 | distinct & Notes.isSurelyAbsent(this, element);
        if (Notes.wasSought(this, element)) Notes.reviseSearch(true);
        size++;
        hold(index, element);
    }

    void insertAll(int index, Object[] added) {
        for (int i = 0; i < added.length; i++) insert(index + i, (E) added[i]);
    }

    E remove(int index) {
        E removed = get(index);
        if (Notes.wasSought(this, removed)) Notes.reviseSearch(!distinct && Guess.flag());
        shrinkBy(1);
        return removed;
    }

    void removeRange(int from, int to) {
        Notes.forgetSearch(this);
        shrinkBy(to - from);
    }

    /** A comparator that looks at the list, or throws, may find some elements twice and others not at all. */
    void sort(Comparator<? super E> order) {
        if (size < 2) return;
        for (shuffle(); Guess.flag(); shuffle()) Elements.compare(order, held.any(), held.any());
        if (size < Sorter.SHORTEST_MERGED) return;
        E sample = held.any();
        boolean lawful = order == null && Span.hasPlainOrder(sample) && span.isAllLike(sample);
        if (!lawful && Guess.flag()) throw Sorter.unlawful();
    }

    private int locate(Object key) {
        boolean present = Guess.flag();
        Native.assume(present ? !Notes.isSurelyAbsent(this, key) : !Notes.isSurelyPresent(this, key));
        Notes.noteSearch(this, key, present);
        if (!present) {
            if (distinct) span.assumeRoomFor(key, size);
            return -1;
        }
        int index = Guess.below(size);
        Native.assume(Elements.matches(key, get(index)));
        return index;
    }

    private void hold(int index, E element) {
        held.add(element);
        span.include(element);
        Notes.noteElement(this, index, element);
    }

    private void shrinkBy(int count) {
        Native.assume(count >= 0 && count <= size);
        size -= count;
        Notes.forgetElement(this);
    }

    private void shuffle() {
        distinct = false;
        Notes.forgetSearch(this);
        Notes.forgetElement(this);
    }
}

package java.util;

import jhorn.internal.Faults;
import jhorn.internal.Native;
import jhorn.internal.View;

/** The view that List.reversed gives, for reading only. */
final class ReversedList<E> extends ReadOnlyList<E> {
    private final List<E> base;

    private ReversedList(List<E> base) { this.base = base; }

    static <E> List<E> of(List<E> base) {
        if (View.showsOwn(base)) throw Native.unsupported("reversing a list of one's own has no model");
        return base instanceof ReversedList ? ((ReversedList<E>) base).base : new ReversedList<E>(base);
    }

    public int size() { return base.size(); }

    public E get(int index) {
        Faults.checkIndex(index, size());
        return base.get(size() - 1 - index);
    }

    public Iterator<E> iterator() { return new Backwards<E>(base.listIterator(base.size())); }

    RuntimeException refusal() { throw Native.unsupported("changing a list through its reversed view has no model"); }

    static final class Backwards<E> implements Iterator<E> {
        private final ListIterator<E> cursor;

        Backwards(ListIterator<E> cursor) { this.cursor = cursor; }

        public boolean hasNext() { return cursor.hasPrevious(); }
        public E next() { return cursor.previous(); }
        public void remove() { cursor.remove(); }
    }
}

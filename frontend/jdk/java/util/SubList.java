package java.util;

import jhorn.internal.Checks;
import jhorn.internal.Faults;
import jhorn.internal.Native;
import jhorn.internal.View;

/** A window on a list. It fails once the list's structure is changed by another way than through it. */
class SubList<E> extends AbstractList<E> implements View {
    private final AbstractList<E> root;
    private final AbstractList<E> parent;
    private final int offset;
    private int size;

    private SubList(AbstractList<E> parent, int from, int to) {
        boolean nested = parent instanceof SubList;
        this.parent = parent;
        root = nested ? ((SubList<E>) parent).root : parent;
        offset = nested ? ((SubList<E>) parent).offset + from : from;
        size = to - from;
        modCount = parent.modCount;
    }

    static <E> List<E> of(AbstractList<E> parent, int from, int to, int size) {
        Checks.refuseRedefined(parent);
        Checks.refuseOwnIterator(parent);
        checkBounds(from, to, size);
        return parent instanceof RandomAccess ? new Indexed<E>(parent, from, to) : new SubList<E>(parent, from, to);
    }

    static void checkBounds(int from, int to, int size) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > size) throw new IndexOutOfBoundsException("toIndex = " + to);
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
    }

    public Object $viewed() { return root; }
    public E get(int index) { return root.get(locate(index)); }
    public E set(int index, E element) { return root.set(locate(index), element); }
    public Iterator<E> iterator() { return listIterator(); }
    public List<E> subList(int from, int to) { return of(this, from, to, size); }
    public boolean addAll(Collection<? extends E> other) { return addAll(size, other); }

    public int size() {
        checkUnchanged();
        return size;
    }

    public void add(int index, E element) {
        Elements.checkPosition(index, size);
        checkUnchanged();
        root.add(offset + index, element);
        resized(1);
    }

    public E remove(int index) {
        E removed = root.remove(locate(index));
        resized(-1);
        return removed;
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        Elements.checkPosition(index, size);
        int count = other.size();
        if (count == 0) return false;
        checkUnchanged();
        root.addAll(offset + index, other);
        resized(count);
        return true;
    }

    public ListIterator<E> listIterator(int index) {
        checkUnchanged();
        Elements.checkPosition(index, size);
        // The JDK wraps an iterator of the root, which checks the position again.
        if (Native.isUserObject(root)) Elements.checkPosition(offset + index, root.size());
        return new Cursor(index);
    }

    protected void removeRange(int from, int to) {
        checkUnchanged();
        root.removeRange(offset + from, offset + to);
        resized(from - to);
    }

    private int locate(int index) {
        Faults.checkIndex(index, size);
        checkUnchanged();
        return offset + index;
    }

    private void checkUnchanged() { Elements.checkUnchanged(modCount, root.modCount); }

    private void resized(int change) {
        size += change;
        modCount = root.modCount;
        if (parent != root) ((SubList<E>) parent).resized(change);
    }

    private static final class Indexed<E> extends SubList<E> implements RandomAccess {
        Indexed(AbstractList<E> parent, int from, int to) { super(parent, from, to); }
    }

    private final class Cursor extends IndexCursor<E> {
        Cursor(int index) { super(SubList.this, index); }

        // Only a window on an ArrayList notices that it shrank under its iterator's last element.
        public boolean hasNext() { return root instanceof ArrayList ? nextIndex() != size : nextIndex() < size; }

        public E next() {
            if (!(root instanceof ArrayList)) Elements.checkPresent(hasNext());
            return super.next();
        }

        E fetch(int index) {
            checkUnchanged();
            Elements.checkPresent(index >= 0 && index < size);
            return get(index);
        }
    }
}

package java.util;

import jhorn.internal.Faults;
import jhorn.internal.Text;

public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();
    public abstract int size();

    public boolean isEmpty() { return size() == 0; }
    public boolean add(E element) { throw new UnsupportedOperationException(); }
    public boolean contains(Object element) { return iteratorPast(element) != null; }
    public boolean removeAll(Collection<?> other) { return removeWhere(other, true); }
    public boolean retainAll(Collection<?> other) { return removeWhere(other, false); }
    public Object[] toArray() { return collect(); }

    public <T> T[] toArray(T[] array) {
        Faults.checkNotNull(array);
        return Elements.into(array, collect());
    }

    public boolean remove(Object element) {
        Iterator<E> past = iteratorPast(element);
        if (past != null) past.remove();
        return past != null;
    }

    public boolean containsAll(Collection<?> other) {
        for (Object element : other) {
            if (!contains(element)) return false;
        }
        return true;
    }

    public boolean addAll(Collection<? extends E> other) {
        boolean changed = false;
        for (E element : other) changed |= add(element);
        return changed;
    }

    public void clear() {
        for (Iterator<E> each = iterator(); each.hasNext(); each.remove()) each.next();
    }

    public String toString() {
        Iterator<E> each = iterator();
        if (!each.hasNext()) return "[]";
        String text = "[";
        while (true) {
            E element = each.next();
            text += element == this ? "(this Collection)" : Text.of(element);
            if (!each.hasNext()) return text + "]";
            text += ", ";
        }
    }

    private Iterator<E> iteratorPast(Object sought) {
        for (Iterator<E> each = iterator(); each.hasNext();) {
            if (Elements.matches(sought, each.next())) return each;
        }
        return null;
    }

    private boolean removeWhere(Collection<?> other, boolean contained) {
        Faults.rejectNull(other);
        boolean changed = false;
        for (Iterator<E> each = iterator(); each.hasNext();) {
            if (other.contains(each.next()) != contained) continue;
            each.remove();
            changed = true;
        }
        return changed;
    }

    private Object[] collect() {
        Object[] elements = new Object[size()];
        int count = 0;
        for (Iterator<E> each = iterator(); each.hasNext();) {
            if (count == elements.length) elements = Elements.copy(elements, count, 2 * count + 1);
            elements[count++] = each.next();
        }
        return count == elements.length ? elements : Elements.copy(elements, count, count);
    }
}

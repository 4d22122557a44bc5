package java.util;

import java.io.Serializable;
import jhorn.internal.Native;

public class LinkedList<E> extends AbstractSequentialList<E> implements List<E>, Deque<E>, Cloneable, Serializable {
    private Sequence<E> elements = new Sequence<E>();

    public LinkedList() {}
    public LinkedList(Collection<? extends E> source) { addAll(source); }

    public int size() { return elements.size; }
    public E getFirst() { return Elements.present(elements, 0); }
    public E getLast() { return Elements.present(elements, elements.size - 1); }
    public E removeFirst() { return removeAt(present(0)); }
    public E removeLast() { return removeAt(present(elements.size - 1)); }
    public void addFirst(E element) { insert(0, element); }
    public void addLast(E element) { insert(elements.size, element); }
    public E peek() { return peekAt(0); }
    public E peekFirst() { return peekAt(0); }
    public E peekLast() { return peekAt(elements.size - 1); }
    public E poll() { return pollAt(0); }
    public E pollFirst() { return pollAt(0); }
    public E pollLast() { return pollAt(elements.size - 1); }
    public E element() { return getFirst(); }
    public E remove() { return removeFirst(); }
    public E pop() { return removeFirst(); }
    public void push(E element) { addFirst(element); }
    public boolean offer(E element) { return add(element); }
    public E get(int index) { return elements.get(checked(index)); }
    public E remove(int index) { return removeAt(checked(index)); }
    public boolean contains(Object element) { return indexOf(element) >= 0; }
    public boolean addAll(Collection<? extends E> other) { return addAll(elements.size, other); }
    public boolean remove(Object element) { return drop(elements.indexOf(element)); }
    public boolean removeFirstOccurrence(Object element) { return remove(element); }
    public boolean removeLastOccurrence(Object element) { return drop(elements.lastIndexOf(element)); }
    public int indexOf(Object element) { return elements.indexOf(element); }
    public int lastIndexOf(Object element) { return elements.lastIndexOf(element); }
    public ListIterator<E> listIterator(int index) { return new Cursor(index); }
    public Iterator<E> descendingIterator() { return new ReversedList.Backwards<E>(new Cursor(size())); }
    public Object[] toArray() { return Elements.toArray(elements); }
    public <T> T[] toArray(T[] array) { return Elements.into(array, elements); }
    public native LinkedList<E> reversed();

    public boolean add(E element) {
        insert(elements.size, element);
        return true;
    }

    public void add(int index, E element) {
        Elements.checkPosition(index, elements.size);
        insert(index, element);
    }

    public boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    public boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    public E set(int index, E element) {
        E old = elements.get(checked(index));
        elements.set(index, element);
        return old;
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        int size = elements.size;
        Elements.checkPosition(index, size);
        Object[] added = other.toArray();
        Elements.requireUnchanged(size, elements.size);
        elements.insertAll(index, added);
        if (added.length > 0) modCount++;
        return added.length > 0;
    }

    public void clear() {
        elements.removeRange(0, elements.size);
        modCount++;
    }

    public Object clone() {
        LinkedList<E> copy = (LinkedList<E>) Native.cloneObject(this);
        copy.elements = new Sequence<E>();
        copy.modCount = 0;
        for (int i = 0; i < elements.size; i++) copy.add(elements.get(i));
        return copy;
    }

    private E peekAt(int end) { return elements.size == 0 ? null : elements.get(end); }
    private E pollAt(int end) { return elements.size == 0 ? null : removeAt(end); }

    private int present(int end) {
        Elements.checkPresent(elements.size > 0);
        return end;
    }

    private int checked(int index) {
        if (index < 0 || index >= elements.size) throw Elements.outside(index, elements.size);
        return index;
    }

    private void insert(int index, E element) {
        modCount++;
        elements.insert(index, element);
    }

    private E removeAt(int index) {
        modCount++;
        return elements.remove(index);
    }

    private boolean drop(int found) {
        if (found >= 0) removeAt(found);
        return found >= 0;
    }

    /** Unlike an IndexCursor, it calls no method that a subclass may override. */
    private final class Cursor implements ListIterator<E> {
        private int index;
        private int last;
        private int expected;

        Cursor(int index) {
            Elements.checkPosition(index, elements.size);
            this.index = index;
            this.last = -1;
            this.expected = modCount;
        }

        public boolean hasNext() { return index < elements.size; }
        public boolean hasPrevious() { return index > 0; }
        public int nextIndex() { return index; }
        public int previousIndex() { return index - 1; }
        public E next() { return visit(index, index + 1); }
        public E previous() { return visit(index - 1, index - 1); }

        public void remove() {
            Elements.checkUnchanged(expected, modCount);
            if (last < 0) throw new IllegalStateException();
            removeAt(last);
            resumeAt(last);
        }

        public void set(E element) {
            if (last < 0) throw new IllegalStateException();
            Elements.checkUnchanged(expected, modCount);
            elements.set(last, element);
        }

        public void add(E element) {
            Elements.checkUnchanged(expected, modCount);
            insert(index, element);
            resumeAt(index + 1);
        }

        private E visit(int at, int then) {
            Elements.checkUnchanged(expected, modCount);
            E element = Elements.present(elements, at);
            last = at;
            index = then;
            return element;
        }

        private void resumeAt(int position) {
            index = position;
            last = -1;
            expected = modCount;
        }
    }
}

package java.util;

import java.io.Serializable;
import jhorn.internal.Native;

/** A ring through one link that holds no element. */
public class LinkedList<E> extends AbstractSequentialList<E> implements List<E>, Deque<E>, Cloneable, Serializable {
    private Link<E> ends;
    private int size;

    public LinkedList() { reset(); }

    public LinkedList(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public int size() { return size; }
    public E getFirst() { return present(ends.next).element; }
    public E getLast() { return present(ends.previous).element; }
    public E removeFirst() { return unlink(present(ends.next)); }
    public E removeLast() { return unlink(present(ends.previous)); }
    public void addFirst(E element) { linkBefore(ends.next, element); }
    public void addLast(E element) { linkBefore(ends, element); }
    public E peek() { return ends.next.element; }
    public E peekFirst() { return ends.next.element; }
    public E peekLast() { return ends.previous.element; }
    public E poll() { return size == 0 ? null : unlink(ends.next); }
    public E pollFirst() { return size == 0 ? null : unlink(ends.next); }
    public E pollLast() { return size == 0 ? null : unlink(ends.previous); }
    public E element() { return getFirst(); }
    public E remove() { return removeFirst(); }
    public E pop() { return removeFirst(); }
    public void push(E element) { addFirst(element); }
    public boolean offer(E element) { return add(element); }
    public E get(int index) { return linkOf(index).element; }
    public E remove(int index) { return unlink(linkOf(index)); }
    public void add(int index, E element) { linkBefore(linkAt(index), element); }
    public boolean contains(Object element) { return indexOf(element) >= 0; }
    public boolean addAll(Collection<? extends E> other) { return addAll(size, other); }
    public boolean remove(Object element) { return removeFound(find(element)); }
    public boolean removeFirstOccurrence(Object element) { return remove(element); }
    public boolean removeLastOccurrence(Object element) { return removeFound(findLast(element)); }
    public int indexOf(Object element) { return find(element); }
    public int lastIndexOf(Object element) { return findLast(element); }
    public ListIterator<E> listIterator(int index) { return new Cursor(index); }
    public Iterator<E> descendingIterator() { return new ReversedList.Backwards<E>(new Cursor(size)); }
    public Object[] toArray() { return snapshot(); }
    public <T> T[] toArray(T[] array) { return Elements.into(array, snapshot(), size); }
    public native LinkedList<E> reversed();

    public boolean add(E element) {
        linkBefore(ends, element);
        return true;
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
        Link<E> link = linkOf(index);
        E old = link.element;
        link.element = element;
        return old;
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        Link<E> successor = linkAt(index);
        Object[] added = other.toArray();
        for (Object element : added) linkBefore(successor, (E) element);
        return added.length > 0;
    }

    public void clear() {
        reset();
        modCount++;
    }

    public Object clone() {
        LinkedList<E> copy = (LinkedList<E>) Native.cloneObject(this);
        copy.reset();
        copy.modCount = 0;
        for (Link<E> link = ends.next; link != ends; link = link.next) copy.add(link.element);
        return copy;
    }

    private void reset() {
        ends = new Link<E>(null);
        ends.next = ends;
        ends.previous = ends;
        size = 0;
    }

    private Link<E> present(Link<E> link) {
        Elements.checkPresent(size > 0);
        return link;
    }

    private Link<E> linkOf(int index) {
        if (index == size) throw Elements.outside(index, size);
        return linkAt(index);
    }

    /** At the position `size` is the link without an element. */
    private Link<E> linkAt(int index) {
        Elements.checkPosition(index, size);
        Link<E> link = ends;
        if (index < size - index) for (int i = -1; i < index; i++) link = link.next;
        else for (int i = size; i > index; i--) link = link.previous;
        return link;
    }

    private void linkBefore(Link<E> successor, E element) {
        Link<E> link = new Link<E>(element);
        link.previous = successor.previous;
        link.next = successor;
        link.previous.next = link;
        successor.previous = link;
        size++;
        modCount++;
    }

    private E unlink(Link<E> link) {
        link.previous.next = link.next;
        link.next.previous = link.previous;
        size--;
        modCount++;
        return link.element;
    }

    private int find(Object sought) {
        Link<E> link = ends.next;
        for (int i = 0; i < size; i++, link = link.next) {
            if (Elements.matches(sought, link.element)) return i;
        }
        return -1;
    }

    private int findLast(Object sought) {
        Link<E> link = ends.previous;
        for (int i = size - 1; i >= 0; i--, link = link.previous) {
            if (Elements.matches(sought, link.element)) return i;
        }
        return -1;
    }

    private boolean removeFound(int index) {
        if (index >= 0) unlink(linkAt(index));
        return index >= 0;
    }

    private Object[] snapshot() {
        Object[] elements = new Object[size];
        Link<E> link = ends.next;
        for (int i = 0; i < size; i++, link = link.next) elements[i] = link.element;
        return elements;
    }

    private static final class Link<E> {
        E element;
        Link<E> next;
        Link<E> previous;

        Link(E element) { this.element = element; }
    }

    private final class Cursor implements ListIterator<E> {
        private Link<E> upcoming;
        private Link<E> last;
        private int index;
        private int expected;

        Cursor(int index) {
            this.upcoming = linkAt(index);
            this.index = index;
            this.expected = modCount;
        }

        public boolean hasNext() { return index < size; }
        public boolean hasPrevious() { return index > 0; }
        public int nextIndex() { return index; }
        public int previousIndex() { return index - 1; }

        public E next() {
            Elements.checkUnchanged(expected, modCount);
            Elements.checkPresent(index < size);
            last = upcoming;
            upcoming = upcoming.next;
            index++;
            return last.element;
        }

        public E previous() {
            Elements.checkUnchanged(expected, modCount);
            Elements.checkPresent(index > 0);
            upcoming = upcoming.previous;
            last = upcoming;
            index--;
            return last.element;
        }

        public void remove() {
            Elements.checkUnchanged(expected, modCount);
            if (last == null) throw new IllegalStateException();
            if (last == upcoming) upcoming = last.next;
            else index--;
            unlink(last);
            last = null;
            expected = modCount;
        }

        public void set(E element) {
            if (last == null) throw new IllegalStateException();
            Elements.checkUnchanged(expected, modCount);
            last.element = element;
        }

        public void add(E element) {
            Elements.checkUnchanged(expected, modCount);
            linkBefore(upcoming, element);
            last = null;
            index++;
            expected = modCount;
        }
    }
}

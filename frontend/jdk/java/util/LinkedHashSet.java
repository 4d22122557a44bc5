package java.util;

import java.io.Serializable;

public class LinkedHashSet<E> extends HashSet<E> implements SequencedSet<E>, Cloneable, Serializable {
    public LinkedHashSet() { super(new LinkedHashMap<E, Object>(), true); }
    public LinkedHashSet(int capacity) { super(new LinkedHashMap<E, Object>(capacity), true); }

    public LinkedHashSet(int capacity, float loadFactor) {
        super(new LinkedHashMap<E, Object>(capacity, loadFactor), true);
    }

    public LinkedHashSet(Collection<? extends E> source) {
        this(HashMap.capacityFor(Math.max(source.size(), 12)));
        addAll(source);
    }

    public E getFirst() { return end(true).key; }
    public E getLast() { return end(false).key; }
    public E removeFirst() { return removed(end(true)); }
    public E removeLast() { return removed(end(false)); }
    public native void addFirst(E element);
    public native void addLast(E element);
    public native SequencedSet<E> reversed();

    private Bins.Node<E, Object> end(boolean first) {
        Elements.checkPresent(map.size() > 0);
        return first ? map.bins.after(null) : map.bins.newest();
    }

    private E removed(Bins.Node<E, Object> node) {
        map.removeKey(node.key);
        return node.key;
    }
}

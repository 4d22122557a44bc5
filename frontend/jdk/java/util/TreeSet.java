package java.util;

import java.io.Serializable;
import jhorn.internal.Native;

public class TreeSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable, Serializable {
    /** Maps each element to a value that is not null. */
    private NavigableMap<E, Object> map;

    public TreeSet() { map = new TreeMap<E, Object>(); }
    public TreeSet(Comparator<? super E> order) { map = new TreeMap<E, Object>(order); }

    public TreeSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public TreeSet(SortedSet<E> source) {
        this(source.comparator());
        addAll(source);
    }

    TreeSet(NavigableMap<E, Object> map) { this.map = map; }

    public int size() { return map.size(); }
    public boolean isEmpty() { return map.isEmpty(); }
    public boolean contains(Object element) { return map.containsKey(element); }
    public boolean add(E element) { return map.put(element, "") == null; }
    public boolean remove(Object element) { return map.remove(element) != null; }
    public void clear() { map.clear(); }
    public Comparator<? super E> comparator() { return map.comparator(); }
    public E first() { return map.firstKey(); }
    public E last() { return map.lastKey(); }
    public E lower(E element) { return map.lowerKey(element); }
    public E floor(E element) { return map.floorKey(element); }
    public E ceiling(E element) { return map.ceilingKey(element); }
    public E higher(E element) { return map.higherKey(element); }
    public E pollFirst() { return map.navigableKeySet().pollFirst(); }
    public E pollLast() { return map.navigableKeySet().pollLast(); }
    public void addFirst(E element) { throw new UnsupportedOperationException(); }
    public void addLast(E element) { throw new UnsupportedOperationException(); }
    public Iterator<E> iterator() { return map.navigableKeySet().iterator(); }
    public Iterator<E> descendingIterator() { return map.descendingKeySet().iterator(); }
    public NavigableSet<E> descendingSet() { return new TreeSet<E>(map.descendingMap()); }
    public NavigableSet<E> headSet(E to, boolean withTo) { return new TreeSet<E>(map.headMap(to, withTo)); }
    public NavigableSet<E> tailSet(E from, boolean withFrom) { return new TreeSet<E>(map.tailMap(from, withFrom)); }
    public SortedSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }
    public SortedSet<E> headSet(E to) { return headSet(to, false); }
    public SortedSet<E> tailSet(E from) { return tailSet(from, true); }

    public NavigableSet<E> subSet(E from, boolean withFrom, E to, boolean withTo) {
        return new TreeSet<E>(map.subMap(from, withFrom, to, withTo));
    }

    public boolean addAll(Collection<? extends E> other) {
        boolean isSortedAlike = map.size() == 0 && other.size() > 0 && other instanceof SortedSet
                && map instanceof TreeMap && Objects.equals(((SortedSet<?>) other).comparator(), map.comparator());
        if (!isSortedAlike) return super.addAll(other);
        int count = other.size();
        Iterator<? extends E> elements = other.iterator();
        ((TreeMap<E, Object>) map).fill(other, new Iterator<Map.Entry<E, Object>>() {
            public boolean hasNext() { return elements.hasNext(); }
            public Map.Entry<E, Object> next() { return new Entries.Live<E, Object>(elements.next(), ""); }
        }, count);
        return true;
    }

    public Object clone() {
        TreeSet<E> copy = (TreeSet<E>) Native.cloneObject(this);
        copy.map = new TreeMap<E, Object>(map);
        return copy;
    }
}

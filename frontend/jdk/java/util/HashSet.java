package java.util;

import java.io.Serializable;
import jhorn.internal.Native;

public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
    /** Maps each element to a value that is not null. */
    HashMap<E, Object> map;

    public HashSet() { map = new HashMap<E, Object>(); }
    public HashSet(int capacity) { map = new HashMap<E, Object>(capacity); }
    public HashSet(int capacity, float loadFactor) { map = new HashMap<E, Object>(capacity, loadFactor); }

    public HashSet(Collection<? extends E> source) {
        this(HashMap.capacityFor(Math.max(source.size(), 12)));
        addAll(source);
    }

    HashSet(LinkedHashMap<E, Object> map, boolean linked) { this.map = map; }

    public int size() { return map.size(); }
    public boolean isEmpty() { return map.isEmpty(); }
    public boolean contains(Object element) { return map.containsKey(element); }
    public boolean add(E element) { return map.put(element, "") == null; }
    public boolean remove(Object element) { return map.removeKey(element) != null; }
    public void clear() { map.clear(); }
    public Iterator<E> iterator() { return map.keySet().iterator(); }
    public Object[] toArray() { return map.keySet().toArray(); }
    public <T> T[] toArray(T[] array) { return map.keySet().toArray(array); }

    public Object clone() {
        HashSet<E> copy = (HashSet<E>) Native.cloneObject(this);
        copy.map = (HashMap<E, Object>) map.clone();
        return copy;
    }
}

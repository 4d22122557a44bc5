package java.util;

import jhorn.internal.Checks;
import jhorn.internal.Faults;
import jhorn.internal.Native;
import jhorn.internal.View;

public final class Collections {
    private Collections() {}

    public static <T> List<T> emptyList() { return Constants.emptyList(); }
    public static <T> Set<T> emptySet() { return Constants.emptySet(); }
    public static <K, V> Map<K, V> emptyMap() { return Constants.emptyMap(); }
    public static <T> Iterator<T> emptyIterator() { return new Constants.AtMostOne<T>(0, null); }
    public static <T> Set<T> singleton(T element) { return new Constants.SmallSet<T>(1, element); }
    public static <T> List<T> singletonList(T element) { return new Constants.SingletonList<T>(element); }
    public static <T> List<T> unmodifiableList(List<? extends T> list) { return Unmodifiable.OfList.of(list); }
    public static <T> Comparator<T> reverseOrder() { return Orders.reverse(); }
    public static <T> Comparator<T> reverseOrder(Comparator<T> order) { return Orders.reverse(order); }
    public static <T extends Comparable<? super T>> void sort(List<T> list) { list.sort(null); }
    public static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }
    public static void shuffle(List<?> list) { shuffle(list, new Random()); }
    public static <T> T max(Collection<? extends T> all, Comparator<? super T> order) { return extreme(all, order, 1); }

    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> all) {
        return extreme(all, null, -1);
    }

    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> all) {
        return extreme(all, null, 1);
    }

    public static <T> T min(Collection<? extends T> all, Comparator<? super T> order) {
        return extreme(all, order, -1);
    }

    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        Map.Entry<K, V> entry = new AbstractMap.SimpleImmutableEntry<K, V>(key, value);
        return new Constants.SmallMap<K, V>(singleton(entry));
    }

    public static <T> List<T> nCopies(int count, T element) {
        if (count < 0) throw new IllegalArgumentException("List length = " + count);
        return new Constants.Repeated<T>(count, element);
    }

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> all) {
        Faults.checkNotNull(all);
        if (all instanceof Unmodifiable.OfCollection && !(all instanceof Set)) return (Collection<T>) all;
        return new Unmodifiable.OfCollection<T>(all);
    }

    public static <T> Set<T> unmodifiableSet(Set<? extends T> set) {
        Faults.checkNotNull(set);
        return set instanceof Unmodifiable.OfSet ? (Set<T>) set : new Unmodifiable.OfSet<T>(set);
    }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) {
        Faults.checkNotNull(map);
        return map instanceof Unmodifiable.OfMap ? (Map<K, V>) map : new Unmodifiable.OfMap<K, V>(map);
    }

    public static void swap(List<?> list, int i, int j) {
        List<Object> items = (List<Object>) list;
        items.set(i, items.set(j, items.get(i)));
    }

    public static void reverse(List<?> list) {
        for (int i = 0, j = indexedSize(list, 18) - 1; i < j; i++, j--) swap(list, i, j);
    }

    public static void shuffle(List<?> list, Random random) {
        for (int i = indexedSize(list, 5); i > 1; i--) swap(list, i - 1, random.nextInt(i));
    }

    public static <T> void fill(List<? super T> list, T element) {
        for (int i = 0, size = indexedSize(list, 25); i < size; i++) list.set(i, element);
    }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        requireIndexed(target);
        requireIndexed(source);
        int size = source.size();
        if (size >= 10 && !(target instanceof RandomAccess && source instanceof RandomAccess)) {
            refuseOwnWalk(target);
            refuseOwnWalk(source);
        }
        if (size > target.size()) throw new IndexOutOfBoundsException("Source does not fit in dest");
        for (int i = 0; i < size; i++) target.set(i, source.get(i));
    }

    public static void rotate(List<?> list, int distance) {
        if (View.showsOwn(list)) throw Native.unsupported("rotating a list of one's own has no model");
        Object[] elements = list.toArray();
        int shift = elements.length == 0 ? 0 : Math.floorMod(distance, elements.length);
        for (int i = 0; shift != 0 && i < elements.length; i++) {
            ((List<Object>) list).set((i + shift) % elements.length, elements[i]);
        }
    }

    public static <T> boolean addAll(Collection<? super T> target, T... elements) {
        boolean changed = false;
        for (T element : elements) changed |= target.add(element);
        return changed;
    }

    public static int frequency(Collection<?> all, Object sought) {
        int count = 0;
        for (Object element : all) {
            if (Elements.matches(sought, element)) count++;
        }
        return count;
    }

    /** Searches a set if there is one, and else the larger collection. */
    public static boolean disjoint(Collection<?> first, Collection<?> second) {
        boolean searchFirst = first instanceof Set;
        if (!searchFirst && !(second instanceof Set)) {
            int firstSize = first.size();
            int secondSize = second.size();
            if (firstSize == 0 | secondSize == 0) return true;
            searchFirst = firstSize > secondSize;
        }
        for (Object element : searchFirst ? second : first) {
            if ((searchFirst ? first : second).contains(element)) return false;
        }
        return true;
    }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return binarySearch((List<T>) list, key, null);
    }

    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        requireIndexed(list);
        if (!(list instanceof RandomAccess) && list.size() >= 5000) refuseOwnWalk(list);
        return Bisection.search(0, list.size(), i -> Elements.<T>compare(order, list.get(i), key));
    }

    public static <T> Enumeration<T> enumeration(Collection<T> all) {
        Iterator<T> each = all.iterator();
        return new Enumeration<T>() {
            public boolean hasMoreElements() { return each.hasNext(); }
            public T nextElement() { return each.next(); }
        };
    }

    public static <T> ArrayList<T> list(Enumeration<T> elements) {
        ArrayList<T> list = new ArrayList<T>();
        while (elements.hasMoreElements()) list.add(elements.nextElement());
        return list;
    }

    /** For Stream.toList. */
    public static <T> List<T> $listWithNulls(Object[] elements) { return ImmutableList.withNulls(elements); }

    /** We go by index. The JDK may take the iterator of a list that is not RandomAccess, or of one beside it. */
    private static void requireIndexed(List<?> list) {
        Faults.checkNotNull(list);
        Checks.refuseOwnIterator(list);
        if (!(list instanceof RandomAccess)) Checks.refuseRedefined(list);
    }

    /** From the threshold on, the JDK takes the iterator of a list that is not RandomAccess. */
    private static int indexedSize(List<?> list, int threshold) {
        requireIndexed(list);
        int size = list.size();
        if (!(list instanceof RandomAccess) && size >= threshold) refuseOwnWalk(list);
        return size;
    }

    private static void refuseOwnWalk(List<?> list) {
        if (View.showsOwn(list) && !(list instanceof LinkedList)) {
            throw Native.unsupported("this use of a long list of one's own that is not RandomAccess has no model");
        }
    }

    private static <T> T extreme(Collection<? extends T> all, Comparator<? super T> order, int direction) {
        Iterator<? extends T> each = all.iterator();
        T best = each.next();
        while (each.hasNext()) {
            T element = each.next();
            if (Integer.signum(Elements.<T>compare(order, element, best)) == direction) best = element;
        }
        return best;
    }
}

package java.util;

import jhorn.internal.Faults;

/** What Map.of gives. */
final class ImmutableMap<K, V> extends FixedMap.ReadOnly<K, V> {
    private static ImmutableMap<Object, Object> empty;

    private final ImmutableSet<K> keys;
    private final Object[] values;

    private ImmutableMap(Object[] keysAndValues) {
        Object[] given = new Object[keysAndValues.length / 2];
        values = new Object[given.length];
        for (int i = 0; i < given.length; i++) {
            given[i] = keysAndValues[2 * i];
            values[i] = keysAndValues[2 * i + 1];
            Faults.rejectNull(given[i]);
            Faults.rejectNull(values[i]);
        }
        keys = new ImmutableSet<K>(given, "key");
    }

    static <K, V> Map<K, V> of(Object... keysAndValues) {
        if (keysAndValues.length > 0) return new ImmutableMap<K, V>(keysAndValues);
        if (empty == null) empty = new ImmutableMap<Object, Object>(keysAndValues);
        return (Map<K, V>) empty;
    }

    static <K, V> Map<K, V> ofEntries(Object[] entries) {
        Object[] keysAndValues = new Object[2 * entries.length];
        for (int i = 0; i < entries.length; i++) {
            keysAndValues[2 * i] = ((Map.Entry<?, ?>) entries[i]).getKey();
            keysAndValues[2 * i + 1] = ((Map.Entry<?, ?>) entries[i]).getValue();
        }
        return of(keysAndValues);
    }

    static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> source) {
        if (source instanceof ImmutableMap) return (Map<K, V>) source;
        return ofEntries(source.isEmpty() ? new Object[0] : source.entrySet().toArray(new Map.Entry<?, ?>[0]));
    }

    public int size() { return values.length; }
    public boolean containsKey(Object key) { return keys.contains(key); }
    public V get(Object key) { return getOrDefault(key, null); }

    public V getOrDefault(Object key, V fallback) {
        int index = keys.indexOf(key, values.length);
        return index < 0 ? fallback : (V) values[index];
    }

    public boolean containsValue(Object value) {
        Faults.checkNotNull(value);
        return Elements.indexOf(value, values, values.length) >= 0;
    }

    public Set<Map.Entry<K, V>> entrySet() {
        if (values.length == 1) return ImmutableSet.of(new Object[] {entryAt(0)});
        return new AbstractSet<Map.Entry<K, V>>() {
            public int size() { return values.length; }

            public Iterator<Map.Entry<K, V>> iterator() {
                return new Iterator<Map.Entry<K, V>>() {
                    private int next;

                    public boolean hasNext() { return next < values.length; }

                    public Map.Entry<K, V> next() {
                        Elements.checkPresent(hasNext());
                        return entryAt(keys.indexAt(next++));
                    }
                };
            }
        };
    }

    private Map.Entry<K, V> entryAt(int index) { return new Pair<K, V>((K) keys.elements[index], (V) values[index]); }

    /** What Map.entry gives. */
    static final class Pair<K, V> extends Entries.Live<K, V> {
        Pair(K key, V value) {
            super(key, value);
            Faults.rejectNull(key);
            Faults.rejectNull(value);
        }

        public V setValue(V fresh) { throw new UnsupportedOperationException("not supported"); }
    }
}

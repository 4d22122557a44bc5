package java.util;

import jhorn.internal.Native;

/** What the summaries of tables and trees share. Each assumption holds when the guesses are the exact answers. */
final class Directory<N extends Directory.Entry<?, ?>> {
    private final Bag<N> held = new Bag<N>();
    final Span span = new Span();
    int size;
    int changes;

    /** For a plain key. */
    N find(Object key) {
        N guessed = held.anyOrNull();
        N entry = (N) Notes.recall(this, key, guessed, guessed == null ? null : guessed.value);
        if (entry == null) {
            span.assumeRoomFor(key, size);
        } else {
            Native.assume(size > 0 && Elements.matches(key, entry.key));
            span.assumeHolds(key);
        }
        return entry;
    }

    /** An entry that a search passes on its way. */
    N any() {
        Native.assume(size > 0);
        return held.any();
    }

    /** An entry that is handed out, so that its key may be looked up next. */
    N visit() {
        N entry = any();
        remember(entry.key, entry);
        return entry;
    }

    void add(N entry) {
        // A JVM runs out of memory here.
        Native.assume(size < Integer.MAX_VALUE);
        size++;
        changes++;
        held.add(entry);
        span.include(entry.key);
        remember(entry.key, entry);
    }

    void remove(Object key) {
        Native.assume(size > 0);
        size--;
        changes++;
        remember(key, null);
    }

    void clear() {
        size = 0;
        changes++;
        Notes.forgetEntries();
    }

    void remember(Object key, N entry) {
        if (!Native.hasOwnEquality(key)) Notes.noteEntry(this, key, entry, entry == null ? null : entry.value);
    }

    /** Its value is read from the notes if it can be, since the heap model may not see that two entries are one. */
    static class Entry<K, V> extends Entries.Live<K, V> {
        Entry(K key, V value) { super(key, value); }

        public V getValue() { return Notes.isFirst(this) ? (V) Notes.firstValue() : value; }

        public V setValue(V fresh) {
            V old = getValue();
            value = fresh;
            if (Notes.isFirst(this)) Notes.replaceFirst(this, fresh);
            else Notes.forgetEntries();
            return old;
        }
    }
}

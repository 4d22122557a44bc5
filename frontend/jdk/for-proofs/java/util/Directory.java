package java.util;

import jhorn.internal.Native;

/** What the summaries of tables and trees share. Each assumption holds when the guesses are the exact answers. */
final class Directory<N extends Entries.Live<?, ?>> {
    private final Bag<N> held = new Bag<N>();
    final Span span = new Span();
    int size;
    int changes;

    /** For a plain key. */
    N find(Object key) {
        N entry = (N) Notes.entryOf(this, key, held.anyOrNull());
        if (entry == null) span.assumeRoomFor(key, size);
        else Native.assume(size > 0 && Elements.matches(key, entry.key));
        remember(key, entry);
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
        if (!Native.hasOwnEquality(key)) Notes.noteEntry(this, key, entry);
    }
}

package java.util;

/**
 * The last few answers that any summary gave, so that the same question gets the same answer. A note with no owner is
 * void. All are voided at the head of each loop that takes notes, which keeps them out of its invariant: most are then
 * settled by constant folding.
 */
final class Notes {
    // Where three plain keys are in their directories, the newest first. A null entry says that the key is absent.
    private static Directory<?> firstOwner;
    private static Object firstKey;
    private static Entries.Live<?, ?> firstEntry;
    private static Directory<?> secondOwner;
    private static Object secondKey;
    private static Entries.Live<?, ?> secondEntry;
    private static Directory<?> thirdOwner;
    private static Object thirdKey;
    private static Entries.Live<?, ?> thirdEntry;

    // The element at one index of a sequence.
    private static Sequence<?> indexOwner;
    private static int index;
    private static Object element;

    // Whether a sequence holds one plain key.
    private static Sequence<?> searchOwner;
    private static Object sought;
    private static boolean present;

    private Notes() {}

    static Entries.Live<?, ?> entryOf(Directory<?> owner, Object key, Entries.Live<?, ?> otherwise) {
        if (owner == firstOwner && Elements.matches(key, firstKey)) return firstEntry;
        if (owner == secondOwner && Elements.matches(key, secondKey)) return secondEntry;
        return owner == thirdOwner && Elements.matches(key, thirdKey) ? thirdEntry : otherwise;
    }

    /** An older note on the same key may stay: this one hides it, and outlives it. */
    static void noteEntry(Directory<?> owner, Object key, Entries.Live<?, ?> entry) {
        if (owner != firstOwner || !Elements.matches(key, firstKey)) {
            thirdOwner = secondOwner;
            thirdKey = secondKey;
            thirdEntry = secondEntry;
            secondOwner = firstOwner;
            secondKey = firstKey;
            secondEntry = firstEntry;
        }
        firstOwner = owner;
        firstKey = key;
        firstEntry = entry;
    }

    static void forgetEntries() { firstOwner = secondOwner = thirdOwner = null; }

    static Object elementAt(Sequence<?> owner, int at, Object otherwise) {
        return owner == indexOwner && at == index ? element : otherwise;
    }

    static void noteElement(Sequence<?> owner, int at, Object found) {
        indexOwner = owner;
        index = at;
        element = found;
    }

    static void forgetElement(Sequence<?> owner) {
        if (owner == indexOwner) indexOwner = null;
    }

    static boolean wasSought(Sequence<?> owner, Object key) {
        return owner == searchOwner && Elements.matches(sought, key);
    }

    static boolean isSurelyAbsent(Sequence<?> owner, Object key) { return wasSought(owner, key) && !present; }

    static boolean isSurelyPresent(Sequence<?> owner, Object key) {
        return wasSought(owner, key) && present || owner == indexOwner && Elements.matches(key, element);
    }

    static void noteSearch(Sequence<?> owner, Object key, boolean found) {
        searchOwner = owner;
        sought = key;
        present = found;
    }

    static void reviseSearch(boolean found) { present = found; }

    static void forgetSearch(Sequence<?> owner) {
        if (owner == searchOwner) searchOwner = null;
    }
}

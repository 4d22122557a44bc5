package java.util;

/**
 * The last few answers that any summary gave, so that the same question gets the same answer. A note with no owner is
 * void. All are voided at the head of each loop that takes notes, which keeps them out of its invariant: most are then
 * settled by constant folding.
 */
final class Notes {
    // The entries and values of three plain keys in their directories, the newest first. An absent key has null.
    private static Directory<?> firstOwner;
    private static Object firstKey;
    private static Directory.Entry<?, ?> firstEntry;
    private static Object firstValue;
    private static Directory<?> secondOwner;
    private static Object secondKey;
    private static Directory.Entry<?, ?> secondEntry;
    private static Object secondValue;
    private static Directory<?> thirdOwner;
    private static Object thirdKey;
    private static Directory.Entry<?, ?> thirdEntry;
    private static Object thirdValue;

    // The element at one index of a sequence.
    private static Sequence<?> indexOwner;
    private static int index;
    private static Object element;

    // Whether a sequence holds one plain key.
    private static Sequence<?> searchOwner;
    private static Object sought;
    private static boolean present;

    private Notes() {}

    /** Makes the key's note the first. Only if it had none does it get the guessed entry and value. */
    static Directory.Entry<?, ?> recall(Directory<?> owner, Object key, Directory.Entry<?, ?> guessed, Object value) {
        if (owner == firstOwner && Elements.matches(key, firstKey)) return firstEntry;
        if (owner == secondOwner && Elements.matches(key, secondKey)) add(owner, key, secondEntry, secondValue);
        else if (owner == thirdOwner && Elements.matches(key, thirdKey)) add(owner, key, thirdEntry, thirdValue);
        else add(owner, key, guessed, value);
        return firstEntry;
    }

    static void noteEntry(Directory<?> owner, Object key, Directory.Entry<?, ?> entry, Object value) {
        if (owner == firstOwner && Elements.matches(key, firstKey)) replaceFirst(entry, value);
        else add(owner, key, entry, value);
    }

    static boolean isFirst(Directory.Entry<?, ?> entry) { return firstOwner != null && entry == firstEntry; }
    static Object firstValue() { return firstValue; }

    static void replaceFirst(Directory.Entry<?, ?> entry, Object value) {
        firstEntry = entry;
        firstValue = value;
    }

    /** An older note on the same key may stay: this one hides it, and outlives it. */
    private static void add(Directory<?> owner, Object key, Directory.Entry<?, ?> entry, Object value) {
        thirdOwner = secondOwner;
        thirdKey = secondKey;
        thirdEntry = secondEntry;
        thirdValue = secondValue;
        secondOwner = firstOwner;
        secondKey = firstKey;
        secondEntry = firstEntry;
        secondValue = firstValue;
        firstOwner = owner;
        firstKey = key;
        replaceFirst(entry, value);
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

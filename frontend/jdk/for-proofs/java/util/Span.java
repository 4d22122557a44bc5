package java.util;

import jhorn.internal.Native;

/** The class of all that a collection has ever held, and for ints, chars and enums the least and the greatest. */
final class Span {
    private static final int NONE = -1;
    private static final int MIXED = -2;

    private int kind = NONE;
    // Unlike the kind, these are constants in most programs.
    private boolean onlyInts = true;
    private boolean onlyChars = true;
    private int least = Integer.MAX_VALUE;
    private int greatest = Integer.MIN_VALUE;

    /** Whether its compareTo is a total order that agrees with equals, and runs no code of the user's. */
    static boolean hasPlainOrder(Object key) {
        return key instanceof Enum
                || key instanceof Comparable && !Native.hasOwnEquality(key) && !Native.isUserObject(key);
    }

    void include(Object key) {
        int id = key == null ? MIXED : Native.classOf(key);
        kind = Native.choose(kind == NONE | kind == id, id, MIXED);
        onlyInts &= key instanceof Integer;
        onlyChars &= key instanceof Character;
        least = leastWith(numberOf(key));
        greatest = greatestWith(numberOf(key));
    }

    boolean isAllLike(Object key) { return key != null && (kind == NONE | kind == Native.classOf(key)); }

    /** By the pigeonhole principle, for a key that is not among so many different ones. */
    void assumeRoomFor(Object key, int count) {
        if (!counts(key)) return;
        Native.assume(count <= (long) greatestWith(numberOf(key)) - leastWith(numberOf(key)));
    }

    void assumeHolds(Object key) {
        if (counts(key)) Native.assume(least <= numberOf(key) && numberOf(key) <= greatest);
    }

    private boolean counts(Object key) {
        if (key instanceof Integer) return onlyInts;
        return key instanceof Character ? onlyChars : key instanceof Enum && isAllLike(key);
    }

    private int leastWith(int number) { return Native.choose(number < least, number, least); }
    private int greatestWith(int number) { return Native.choose(number > greatest, number, greatest); }

    private static int numberOf(Object key) {
        if (key instanceof Integer) return (Integer) key;
        if (key instanceof Character) return (Character) key;
        return key instanceof Enum ? ((Enum<?>) key).ordinal() : 0;
    }
}

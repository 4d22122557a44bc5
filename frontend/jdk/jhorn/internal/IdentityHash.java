package jhorn.internal;

/** Identity hashes are inputs, remembered here so that no object needs a field for one. */
public final class IdentityHash {
    private static IdentityHash newest;
    private static int drawn;

    private final Object owner;
    private final int hash;
    private final IdentityHash older;

    private IdentityHash(Object owner, int hash, IdentityHash older) {
        this.owner = owner;
        this.hash = hash;
        this.older = older;
    }

    /** For an object of any class, even one whose identity may be unknown. */
    public static int ofAny(Object object) {
        for (IdentityHash known = newest; known != null; known = known.older) {
            Checks.refuseUnknownIdentity(known.owner, object);
        }
        return of(object);
    }

    public static int of(Object object) {
        for (IdentityHash known = newest; known != null; known = known.older) {
            if (known.owner == object) return known.hash;
        }
        // Still any int, but a run whose inputs are all alike does not make all hashes collide.
        newest = new IdentityHash(object, Native.inputInt() + ++drawn, newest);
        return newest.hash;
    }
}

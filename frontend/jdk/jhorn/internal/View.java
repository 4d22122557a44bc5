package jhorn.internal;

/** A collection of the JDK that passes calls on to another. If that one is the user's, it can count them. */
public interface View {
    Object $viewed();

    /** Whether the collection is the user's own, or a view of such. */
    static boolean showsOwn(Object collection) {
        while (collection instanceof View view) collection = view.$viewed();
        return Native.isUserObject(collection);
    }
}

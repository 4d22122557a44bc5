package jhorn.internal;

import java.util.ArrayList;
import java.util.LinkedList;
import java.util.Vector;

/**
 * The exceptions that the JVM itself raises. Lowering calls these where a check fails. They keep numbers
 * instead of a message, which is built only if someone reads it.
 */
public final class Checks {
    public static final int UNKNOWN = 1;
    private static final int INDEX = 2;
    private static final int NUMBER = 3;
    private static final int CLASS_NAME = 4;

    private Checks() {}

    static Throwable nullPointer() {
        Throwable raised = new NullPointerException();
        raised.$messageKind = UNKNOWN;
        return raised;
    }

    static Throwable arrayIndex(int index, int length) {
        Throwable raised = new ArrayIndexOutOfBoundsException();
        raised.$messageKind = INDEX;
        raised.$first = index;
        raised.$second = length;
        return raised;
    }

    static Throwable negativeSize(int size) {
        Throwable raised = new NegativeArraySizeException();
        raised.$messageKind = NUMBER;
        raised.$first = size;
        return raised;
    }

    static Throwable division() {
        return new ArithmeticException(Text.copy("/ by zero"));
    }

    static Throwable cast() {
        Throwable raised = new ClassCastException();
        raised.$messageKind = UNKNOWN;
        return raised;
    }

    static Throwable arrayStore(Object value) {
        Throwable raised = new ArrayStoreException();
        raised.$messageKind = CLASS_NAME;
        raised.$first = Native.classOf(value);
        return raised;
    }

    static Throwable initializerFailed(Throwable cause) {
        return cause instanceof Error ? cause : new ExceptionInInitializerError(cause);
    }

    static Throwable failedClass() {
        Throwable cause = new ExceptionInInitializerError();
        cause.$messageKind = UNKNOWN;
        Throwable raised = new NoClassDefFoundError().initCause(cause);
        raised.$messageKind = UNKNOWN;
        return raised;
    }

    static void refuseStandIn(Object tested) {
        if (tested != null && Native.isStandIn(tested) && !Native.isUserObject(tested)) {
            throw Native.unsupported("the supertypes of a class inside the JDK have no model");
        }
    }

    /** Comes before an `==` of the user's, and one of a model whose outcome the user can see. */
    public static void refuseUnknownIdentity(Object left, Object right) {
        if (!Native.hasUnknownIdentity(left) || !Native.hasUnknownIdentity(right)) return;
        if (Native.hasOwnEquality(left)) {
            if (!Native.hasOwnEquality(right) || !left.equals(right)) return;
            throw Native.unsupported("the identity of big numbers, dates and durations has no model");
        }
        if (StringPool.areInDoubt(left, right)) {
            throw Native.unsupported("whether the JVM's pool had a text before it was interned has no model");
        }
        if (Native.mayJoinToPooled() && StringPool.mayBeOneJoin(left, right)) {
            throw Native.unsupported("whether \"\" + a boolean, float or double is a new string has no model");
        }
        if (!Native.sharesBoxes() && left != right && !(left instanceof String) && left.equals(right)) {
            throw Native.unsupported("the identity of boxes has no summary");
        }
    }

    /** Comes before the user writes a modCount. The concrete lists trust theirs to show every change. */
    static void refuseOwnCount(Object list) {
        if (list instanceof ArrayList || list instanceof LinkedList || list instanceof Vector) {
            throw Native.unsupported("writing the modCount of a concrete list has no model");
        }
    }

    /** The JDK reaches the elements of such a list by `get` where the models use its iterator, or the reverse. */
    public static void refuseOwnIterator(Object list) {
        if (Native.redefinesIterator(list)) {
            throw Native.unsupported("this use of a list with an iterator of its own has no model");
        }
    }

    /** The JDK reads such a collection's elements directly where the models would call its methods. */
    public static void refuseRedefined(Object collection) {
        if (Native.redefinesElements(collection)) {
            throw Native.unsupported("this use of a collection that overrides its access has no model");
        }
    }

    /** The JDK would call the methods of these names where the models do not. */
    public static void refuseOverriding(Object container, String names) {
        if (Native.overrides(container, names)) {
            throw Native.unsupported("how the JDK calls the methods that this class overrides has no model");
        }
    }

    /** Marks an exception whose message we cannot know, so that reading it has no model. */
    public static RuntimeException unworded(RuntimeException raised) {
        raised.$messageKind = UNKNOWN;
        return raised;
    }

    /** The message of an exception whose {@code $messageKind} is not zero. */
    public static String message(int kind, int first, int second) {
        if (kind == INDEX) return "Index " + first + " out of bounds for length " + second;
        if (kind == NUMBER) return Native.longToString(first);
        if (kind == CLASS_NAME) return Native.className(first);
        throw Native.unsupported("the JVM's own message for this exception has no model");
    }
}

package jhorn.internal;

/** What the front end lowers itself. Nothing here checks for null or a range; see ir/intrinsics.hpp. */
public final class Native {
    private Native() {}

    public static native int length(String text);
    public static native char charAt(String text, int index);
    public static native String concat(String left, String right);
    public static native String substring(String text, int begin, int end);
    public static native boolean stringEquals(String left, String right);
    public static native int indexOf(String text, String part, int from);
    public static native String intern(String text);
    public static native String charToString(char value);
    public static native String longToString(long value);
    public static native String floatToString(float value);
    public static native String doubleToString(double value);
    public static native float parseFloat(String literal);
    public static native double parseDouble(String literal);

    public static native int floatToBits(float value);
    public static native float bitsToFloat(int bits);
    public static native long doubleToBits(double value);
    public static native double bitsToDouble(long bits);

    public static native double sqrt(double x);
    public static native double floor(double x);
    public static native double ceil(double x);
    public static native double rint(double x);
    public static native double sin(double x);
    public static native double cos(double x);
    public static native double tan(double x);
    public static native double asin(double x);
    public static native double acos(double x);
    public static native double atan(double x);
    public static native double atan2(double y, double x);
    public static native double sinh(double x);
    public static native double cosh(double x);
    public static native double tanh(double x);
    public static native double exp(double x);
    public static native double expm1(double x);
    public static native double log(double x);
    public static native double log10(double x);
    public static native double log1p(double x);
    public static native double pow(double x, double y);
    public static native double cbrt(double x);
    public static native double hypot(double x, double y);

    public static native int classOf(Object object);
    public static native String className(int classId);
    public static native String simpleName(int classId);
    public static native boolean isInterface(int classId);
    /** A new array, or null if the class is no enum. */
    public static native Object[] enumConstants(int classId);
    /** The class of the enum that declares a constant. One with a body has another class itself. */
    public static native int enumOf(Object constant);
    /** Whether a JVM would give the object another class: it is a lambda, or of a class that is private to the JDK. */
    public static native boolean isStandIn(Object object);
    /** Whether the user's class has a spliterator, or overrides how a concrete collection counts or gives elements. */
    public static native boolean redefinesElements(Object collection);
    /** False in a summarised program, where every boxing makes a new object. */
    public static native boolean sharesBoxes();
    /**
     * Whether a JVM may share it where the models do not: a big number, a date, a string if any is interned or
     * may be joined to a pooled one, or a box unless boxes are shared.
     */
    public static native boolean hasUnknownIdentity(Object object);
    /** Whether the user's code may join a boolean, float or double to nothing but empty constants. */
    public static native boolean mayJoinToPooled();
    /** Whether the user wrote an iterator or listIterator for the object's class. */
    public static native boolean redefinesIterator(Object collection);
    /** Whether the user wrote one of these methods for a collection, map or iterator. `names` is a constant. */
    public static native boolean overrides(Object container, String names);
    /**
     * False for the plain keys, whose equals and hashCode run no code of the user's and never change their answers:
     * null, strings, boxes, enums, objects that are equal only to themselves, and records of such.
     */
    public static native boolean hasOwnEquality(Object object);
    public static native boolean isInstance(int classId, Object object);
    public static native boolean canStore(Object array, Object value);
    /** A new array of the same class as the given one. */
    public static native Object[] newArrayLike(Object[] array, int length);
    /** A new object of the same class, with the same values in its fields. */
    public static native Object cloneObject(Object object);

    /** Of an instance field in the user's classes, by name: 0 none, 1 a reference, 2 an int, 3 another primitive. */
    public static native int fieldKind(Object object, String name);
    public static native Object referenceField(Object object, String name);
    /** A boolean as 0 or 1, a float or double by its bits. */
    public static native long primitiveField(Object object, String name);

    public static native void print(int stream, String text);
    public static native void clientStep(String pattern, Object... values);
    /** Whether the exception just caught came from the user's `throw` or call of Objects.requireNonNull. */
    public static native boolean thrownByUser();
    /** Whether the object's class, a lambda's included, is in the user's code. */
    public static native boolean isUserObject(Object object);
    /**
     * What one of the JDK's fields of the object holds, such as the list behind a view or the order of a tree; or null.
     * Some choice gives each field that may lead to an object of the user's. Elements are left out.
     */
    public static native Object wrappedBy(Object object, int choice);
    /** While it is set, what would fail only ends the run. For a harness that was given an entry. */
    public static native void ignoreFailures(boolean ignore);

    // What the outside world answers: the clock, standard input and the like.
    public static native boolean inputBoolean();
    public static native byte inputByte();
    public static native char inputChar();
    public static native short inputShort();
    public static native int inputInt();
    public static native long inputLong();
    public static native float inputFloat();
    public static native double inputDouble();
    /** In a model it stands for decoded bytes, so a run never gets a lone surrogate from it. */
    public static native String inputString();

    // What the program draws through Verifier.
    public static native boolean verifierBoolean();
    public static native byte verifierByte();
    public static native char verifierChar();
    public static native short verifierShort();
    public static native int verifierInt();
    public static native long verifierLong();
    public static native float verifierFloat();
    public static native double verifierDouble();
    public static native String verifierString();

    /** As `?:`, but with no branch, so that a proof which does not need the result drops the condition too. */
    public static native int choose(boolean condition, int ifTrue, int ifFalse);
    public static native void assume(boolean condition);
    /** Ends the run without a failure. It never returns; the result lets a caller write `throw`. */
    public static native Error halt();
    /** What follows has no model. The reason is a literal. It never returns. */
    public static native Error unsupported(String reason);
}

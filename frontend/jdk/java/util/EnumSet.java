package java.util;

import java.io.Serializable;
import java.util.function.Predicate;
import jhorn.internal.Checks;
import jhorn.internal.Native;

/** A tree ordered by ordinal. As in the JDK for enums of ordinary size, an iterator sees the set as it first was. */
public abstract class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable {
    private static final int LARGEST_ENUM = 64;

    EnumSet() {}

    public static <E extends Enum<E>> EnumSet<E> of(E e1) { return holding(e1, new Object[0]); }
    public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2) { return holding(e1, new Object[] {e2}); }
    public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2, E e3) { return holding(e1, new Object[] {e2, e3}); }
    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) { return holding(first, rest); }

    public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2, E e3, E e4) {
        return holding(e1, new Object[] {e2, e3, e4});
    }

    public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2, E e3, E e4, E e5) {
        return holding(e1, new Object[] {e2, e3, e4, e5});
    }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) {
        constantsOf(type);
        return new Members<E>(type, element -> type.isInstance(element));
    }

    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
        EnumSet<E> set = noneOf(type);
        for (E constant : constantsOf(type)) set.add(constant);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
        if (from.compareTo(to) > 0) throw new IllegalArgumentException(from + " > " + to);
        EnumSet<E> set = of(from);
        E[] constants = constantsOf((Class<E>) from.getClass());
        for (int i = from.ordinal(); i <= to.ordinal(); i++) set.add(constants[i]);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(EnumSet<E> other) {
        EnumSet<E> set = new Members<E>(((Members<E>) other).origin, ((Members<E>) other).fits);
        set.addAll(other);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> elements) {
        if (elements instanceof EnumSet) return copyOf((EnumSet<E>) elements);
        if (elements.isEmpty()) throw new IllegalArgumentException("Collection is empty");
        Iterator<E> each = elements.iterator();
        EnumSet<E> set = of(each.next());
        while (each.hasNext()) set.add(each.next());
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> other) {
        Object origin = ((Members<E>) other).origin;
        EnumSet<E> set = allOf((Class<E>) (origin instanceof Class ? origin : origin.getClass()));
        for (E member : other) set.remove(member);
        return set;
    }

    private static <E extends Enum<E>> E[] constantsOf(Class<E> type) {
        E[] constants = type.getEnumConstants();
        if (constants == null) throw Native.unsupported("the constants of a class that is no enum have no model");
        return constants;
    }

    private static <E extends Enum<E>> EnumSet<E> holding(E first, Object[] rest) {
        EnumSet<E> set = new Members<E>(first,
                element -> element instanceof Enum && first.$isKin((Enum<?>) element));
        set.add(first);
        for (Object element : rest) set.add((E) element);
        return set;
    }

    private static final class Members<E extends Enum<E>> extends EnumSet<E> {
        private final TreeSet<E> members = new TreeSet<E>();
        private final Predicate<Object> fits;
        /** The enum's class, or one of its constants. */
        private final Object origin;

        Members(Object origin, Predicate<Object> fits) {
            this.origin = origin;
            this.fits = fits;
        }

        public int size() { return members.size(); }
        public boolean contains(Object element) { return fits.test(element) && members.contains(element); }
        public boolean remove(Object element) { return fits.test(element) && members.remove(element); }

        public boolean add(E element) {
            if (element.ordinal() >= LARGEST_ENUM) throw Native.unsupported("an EnumSet this large has no model");
            if (!fits.test(element)) throw Checks.unworded(new ClassCastException());
            return members.add(element);
        }

        public Iterator<E> iterator() {
            Iterator<E> snapshot = new ArrayList<E>(members).iterator();
            return new Iterator<E>() {
                private E last;

                public boolean hasNext() { return snapshot.hasNext(); }
                public E next() { return last = snapshot.next(); }

                public void remove() {
                    if (last == null) throw new IllegalStateException();
                    members.remove(last);
                    last = null;
                }
            };
        }
    }
}

import java.io.Serializable;

public class Overloads {
    static String widen(long x) { return "long"; }
    static String widen(float x) { return "float"; }
    static String widen(Integer x) { return "Integer"; }
    static String widen(Object x) { return "Object"; }

    static String box(Object x) { return "Object " + x; }
    static String box(int... x) { return "ints " + x.length; }

    static String small(short x) { return "short"; }
    static String small(int x) { return "int"; }
    static String small(char x) { return "char"; }

    static String near(Object x) { return "Object"; }
    static String near(CharSequence x) { return "CharSequence"; }
    static String near(String x) { return "String"; }
    static String near(Object[] x) { return "Object[]"; }

    static String rest(String first, Object... more) { return "objects " + (more == null ? "null" : more.length); }
    static String rest(String first, String... more) { return "strings " + more.length; }

    static <T> String bounded(T x) { return "any"; }
    static <T extends Number> String bounded(T x) { return "number"; }
    static <T extends CharSequence & Serializable> String bounded(T x) { return "text"; }
    static <U> String erased(U x) { return bounded(x); }

    static <T> T same(T x) { return x; }
    static String poly(int x) { return "int"; }
    static String poly(Object x) { return "Object"; }

    @SafeVarargs
    static <T> T[] pack(T... items) { return items; }

    static class Base {
        String pick(Object x) { return "Base.Object"; }
        String pick(int x) { return "Base.int"; }
    }

    static class Derived extends Base {
        String pick(String x) { return "Derived.String"; }
        String pick(double x) { return "Derived.double"; }
    }

    public static void main(String[] args) {
        byte b = 1;
        Short boxed = 2;
        System.out.println(widen(1) + " " + widen('c') + " " + widen(1.0) + " " + widen(boxed) + " " + widen(1f));
        System.out.println(box(1) + ", " + box() + ", " + box(1, 2) + ", " + box(new int[3]));
        System.out.println(small(b) + " " + small('a') + " " + small(b + b) + " " + small(boxed) + " " + small(+'a'));
        System.out.println(near("s") + " " + near(new StringBuilder()) + " " + near(new String[0]) + " " + near(new int[0]));
        System.out.println(rest("a") + ", " + rest("a", "b") + ", " + rest("a", "b", 1) + ", " + rest("a", (Object[]) null));
        System.out.println(bounded(1) + " " + bounded("s") + " " + bounded('c') + " " + erased(1));
        System.out.println(poly(same(1)) + " " + poly(args.length == 0 ? 1 : 'c') + " " + poly(args.length == 0 ? 1 : "s"));

        Object numbers = pack(1, 2.0);
        Object strings = pack("a");
        System.out.println((numbers instanceof Number[]) + " " + (numbers instanceof Integer[]) + " " + (strings instanceof String[]));

        Derived derived = new Derived();
        Base base = derived;
        System.out.println(derived.pick("s") + " " + base.pick("s") + " " + derived.pick(1) + " " + derived.pick(1L));
    }
}

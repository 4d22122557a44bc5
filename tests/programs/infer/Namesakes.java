/** Classes that share their simple names with those of the JDK. */
public class Namesakes {
    static class System { static final String out = null; }
    static class Integer { static final int MAX_VALUE = java.lang.Integer.getInteger("most"); }

    static int outA() { return System.out.length(); } // report: null-dereference
    static void outB() { java.lang.System.out.println(); }

    static int mostA(int n) { String s = n <= Integer.MAX_VALUE ? "" : null; return s.length(); } // report: null-dereference
    static int mostB(int n) { String s = n <= java.lang.Integer.MAX_VALUE ? "" : null; return s.length(); }
}

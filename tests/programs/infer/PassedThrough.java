/** Nulls that depend on the caller's arguments, and so are requirements. */
public class PassedThrough {
    static class N { int v; N next; String s; }
    static String trim(String s) { return s == null ? null : s.trim(); }
    static int a(String s) { return trim(s).length(); }
    static N reverse(N n) { N p = null; while (n != null) { N x = n.next; n.next = p; p = n; n = x; } return p; }
    static int b(N n) { return reverse(n).v; }
    static int c(N a, N b) { a.s = "x"; b.s = null; return a.s.length(); }
    static int d(N a, N b) { b.s = null; return a.s.length(); }
    static void clear(N n) { n.s = null; }
    static int e(N a, N b) { clear(b); return a.s.length(); }
    String s;
    int f(PassedThrough other) { other.s = null; return s.length(); }
    static void move(N from, N to) { to.s = from.s; from.s = null; }
    static int g(N a, N b) { move(a, b); return b.s.length(); }
}

/** Trees and lists that the method builds itself. */
public class Trees {
    static class T { int key; T left, right; String name; T(int k) { key = k; } }
    static T insert(T t, int k) { if (t == null) return new T(k); if (k < t.key) t.left = insert(t.left, k); else t.right = insert(t.right, k); return t; }
    static T find(T t, int k) { while (t != null && t.key != k) t = k < t.key ? t.left : t.right; return t; }
    static T min(T t) { return t.left == null ? t : min(t.left); }
    static int names(T t) { return t == null ? 0 : t.name.length() + names(t.left) + names(t.right); }
    static T rotate(T t) { T l = t.left; t.left = l.right; l.right = t; return l; }
    static int a1() { return min(insert(null, 1)).key; }
    static int a2() { return min(new T(1).left).key; } // report: null-dereference
    static int b1() { return find(insert(insert(null, 1), 2), 2).key; }
    static int c1() { T t = new T(1); t.name = "a"; return names(t); }
    static int c2() { T t = new T(1); t.name = "a"; t.right = new T(2); return names(t); } // report: null-dereference
    static int d1() { return rotate(insert(insert(null, 2), 1)).right.key; }
    static int d2() { return rotate(insert(insert(null, 1), 2)).key; } // report: null-dereference
    static class N { int v; N next; N(int v, N n) { this.v = v; next = n; } }
    static N range(int n) { N h = null; for (int i = 0; i < n; i++) h = new N(i, h); return h; }
    static N reverse(N n) { N p = null; while (n != null) { N x = n.next; n.next = p; p = n; n = x; } return p; }
    static int nth(N n, int k) { for (int i = 0; i < k; i++) n = n.next; return n.v; }
    static int e1() { return range(20).v; }
    static int e2() { return range(0).v; } // report: null-dereference
    static int f1() { N h = new N(1, new N(2, null)); return reverse(h).next.v; }
    static int f2() { N h = new N(1, new N(2, null)); reverse(h); return h.next.v; } // report: null-dereference
    static int g1() { return nth(new N(1, new N(2, new N(3, null))), 2); }
    static int g2() { return nth(new N(1, new N(2, new N(3, null))), 3); } // report: null-dereference
    static int h1() { N n = new N(1, null); n.next = n; return nth(n, 50); }
    static int i1() { return nth(range(10), 7); }
    static int j1(N h) { if (h == null) return 0; return reverse(h).v; }
    static boolean even(N n) { return n == null || odd(n.next); }
    static boolean odd(N n) { return n.v > 0 && even(n.next); }
    static boolean k1() { return even(new N(1, new N(1, null))); }
    static boolean k2() { return even(new N(1, null)); } // report: null-dereference
    static int l1(N h) { N p = null; for (N n = h; n != null; n = n.next) p = n; return h == null ? 0 : p.v; }
    static int l2(N h) { N p = null; for (N n = h; n != null; n = n.next) p = n; return p.v; } // report: null-dereference
}

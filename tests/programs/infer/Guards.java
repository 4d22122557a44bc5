/** Conditions on numbers. */
public class Guards {
    static class C { int v; C next; boolean open; }
    static final boolean DEBUG = false;
    static final C NONE = null;
    static final C SOME = new C();
    static final int READ = 1, WRITE = 2;
    static int flags(int f, C c) { return (f & WRITE) != 0 ? c.v : 0; }
    static int a1() { return flags(READ, null); }
    static int a2() { return flags(READ | WRITE, null); } // report: null-dereference
    static int b1(int n) { C c = null; if (n % 2 == 0) c = new C(); return n % 2 != 0 ? 0 : c.v; }
    static int c1(int a, int b) { C c = null; if (a < b) c = new C(); return b > a ? c.v : 0; }
    static int c2(int a, int b) { C c = null; if (a < b) c = new C(); return b >= a ? c.v : 0; } // report: null-dereference
    static int d1(int a, int b, int d) { C c = null; if (a < d) c = new C(); return a < b && b < d ? c.v : 0; }
    static int e1(double x) { C c = null; if (x > 0.5) c = new C(); return x > 1.0 ? c.v : 0; }
    static int scale(double x, C c) { return x > 0.5 ? c.v : 0; }
    static int f1() { return scale(0.25, null); }
    static int f2() { return scale(0.75, null); } // report: null-dereference
    static int g1() { return (DEBUG ? NONE : SOME).v; }
    static int g2() { return (DEBUG ? SOME : NONE).v; } // report: null-dereference
    static int h1(int[] a) { C c = null; for (int x : a) c = new C(); return a.length > 0 ? c.v : 0; }
    static int i1(int[] a) { C c = null; boolean found = false; for (int x : a) if (x > 3) { c = new C(); found = true; } return found ? c.v : 0; }
    static int i2(int[] a) { C c = null; for (int x : a) if (x > 3) { c = new C(); break; } return c.v; } // report: null-dereference
    static int j1(int[] a) { C c = null; int n = 0; for (int x : a) if (x > 3) { c = new C(); n++; } return n > 0 ? c.v : 0; }
    static int k1(C a, C b) { if (a == null && b == null) return 0; return a == null ? b.v : a.v; }
    static int k2(C a, C b) { if (a == null && b == null) return 0; return a.v + b.v; } // report: null-dereference
    static int l5(C c) { return c.next.v; } static int l4(C c) { return l5(c); } static int l3(C c, int k) { return k > 2 ? l4(c) : 0; } static int l2(C c, int k) { return l3(c, k + 1); }
    static int m1() { return l2(new C(), 1); }
    static int m2() { return l2(new C(), 2); } // report: null-dereference
    static int n1(long x) { C c = x > 10L ? new C() : null; return x - 1 > 20 && x > 0 ? c.v : 0; }
    static int o1(int n) { C c = null; if (n >= 0) c = new C(); return Math.abs(n) == n && n > 0 ? c.v : 0; }
    static int p1(boolean a, boolean b) { C c = a ^ b ? new C() : null; return a && !b ? c.v : 0; }
    static int q1(int n) { C c = null; for (int i = 0; i < Math.max(n, 1); i++) c = new C(); return c.v; }
    static int r2() { C c = new C(); for (int i = 0; i < 1000; i++) { c.v++; if (i == 500) c = null; } return 0; } // report: null-dereference
    static int s1() { C c = null; outer: for (int i = 0; i < 5; i++) for (int j = 0; j < 5; j++) if (i * j == 12) { c = new C(); break outer; } return c.v; }
    static int t1(C a, C b) { if (a == b) return 0; if (a == null) return b.v; return a.v; }
    static int u1(char ch) { C c = null; if (ch >= '0' && ch <= '9') c = new C(); return ch == '5' ? c.v : 0; }
}

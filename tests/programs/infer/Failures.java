/** Exceptions and finally. */
public class Failures {
    static class Conn { int id; void release() {} }
    static class Refused extends Exception {}
    static Conn connect(int port) throws Refused { if (port < 0) throw new Refused(); return new Conn(); }
    static void fail(String why) { throw new IllegalStateException(why); }
    static int a1(int p) throws Refused { Conn c = null; try { c = connect(p); return c.id; } finally { if (c != null) c.release(); } }
    static int a2(int p) throws Refused {
        Conn c = null;
        try { c = connect(p); return c.id; }
        finally { c.release(); } // report: null-dereference
    }
    static int b1(int p) { Conn c = null; try { c = connect(p); } catch (Refused e) { return -1; } return c.id; }
    static int b2(int p) { Conn c = null; try { c = connect(p); } catch (Refused e) { e.printStackTrace(); } return c.id; } // report: null-dereference
    static int c1() { Conn c = null; try { c = connect(80); } catch (Refused e) { } return c.id; }
    static int d1(Conn c) { if (c == null) fail("none"); return c.id; }
    static int d2(Conn c) { if (c == null) System.out.println("none"); return c.id; } // report: null-dereference
    static int e1(Conn c) { if (c == null) System.exit(1); return c.id; }
    static int f1(String s) { Integer n = null; try { n = Integer.parseInt(s); } catch (NumberFormatException e) { n = 0; } return n; }
    static int f2(String s) { Integer n = null; try { n = Integer.parseInt(s); } catch (NumberFormatException e) { } return n; } // report: null-dereference
    static void g2() { RuntimeException e = null; throw e; } // report: null-dereference
    static void h2() { Object lock = null; synchronized (lock) { } } // report: null-dereference
    Conn held;
    void use() { held = new Conn(); try { held.id++; } finally { held = null; } }
    int i2() { use(); return held.id; } // report: null-dereference
    static void check(boolean ok) { if (!ok) throw new IllegalArgumentException(); }
    static int j1(Conn c) { check(c != null); return c.id; }
    static int k1(int p) { Conn c = null; Exception bad = null; try { c = connect(p); } catch (Refused e) { bad = e; } return bad == null ? c.id : bad.hashCode(); }
}

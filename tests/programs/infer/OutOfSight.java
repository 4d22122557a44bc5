import java.io.*;
import java.util.*;

/** Writes, ends and invariants that no call or test shows. */
public class OutOfSight {
    static class Label { String text; public String toString() { return "label"; } }
    static class Cached { String text; public String toString() { text = "cached"; return text; } }

    static int printedA() { Label l = new Label(); String s = "" + l; return l.text.length(); } // report: null-dereference
    static int printedB() { Cached c = new Cached(); String s = "" + c; return c.text.length(); }
    static int printedC() { Cached c = new Cached(); System.out.println(c); return c.text.length(); }

    static String driver, other;
    static class Plugin { static { driver = "plugin"; } static void load() {} }

    static int loadedA() { other = null; Plugin.load(); return other.length(); } // report: null-dereference
    static int loadedB() { driver = null; Plugin.load(); return driver.length(); }

    static void warn(String why) { System.err.println(why); }
    static void quit(String why) { System.err.println(why); System.exit(1); }
    static void refuse(String why) { quit("refused: " + why); }

    static int endedA(String s) { if (s == null) warn("none"); return s.length(); } // report: null-dereference
    static int endedB(String s) { if (s == null) refuse("none"); return s.length(); }

    static class Link { int key; Link next; }

    static int walkA(Link head) {
        Link p = head;
        while (p != null) p = p.next;
        return p.key; // report: null-dereference
    }
    static int walkB(Link head) {
        int sum = 0;
        for (Link p = head; p != null; p = p.next) sum += p.key;
        return sum - head.key;
    }

    Link kept;
    Object item() { return kept; }

    int kindA() { Object o = item(); return o != null ? 0 : o.hashCode(); } // report: null-dereference
    int kindB() { Object o = item(); return o instanceof Link ? 0 : o.hashCode(); }

    static class Chain {
        Link first;
        int size;

        Link[] toArrayA() {
            Link[] all = new Link[size];
            for (int i = 1; i < size; i++) all[i] = new Link();
            return all;
        }
        Link[] toArrayB() {
            Link[] all = new Link[size];
            int i = 0;
            for (Link p = first; p != null; p = p.next) all[i++] = p;
            return all;
        }
        int firstA() { return toArrayA()[0].key; } // report: null-dereference
        int firstB() { return toArrayB()[0].key; }
    }

    static int fileA(File f) { String s = f.exists() ? "" : null; return f.canRead() ? 0 : s.length(); } // report: null-dereference
    static int fileB(File f) { String s = f.exists() ? "" : null; return f.exists() ? s.length() : 0; }

    static int drainB(List<String> queue) {
        assert queue.isEmpty();
        String last = null;
        while (queue.isEmpty()) { last = "x"; queue.add(last); }
        return last.length();
    }

    static final String[] NONE = {};
    static String[] ended(String[] into) { if (into.length > 0) into[0] = null; return into; }
    static int total(String[] all) { int n = 0; for (String s : all) n += s.length(); return n; }

    static int constantA(String[] into) { return total(ended(into)); } // report: null-dereference
    static int constantB() { return total(ended(NONE)); }

    static void check(String name) { if (name == null) throw new NullPointerException(); }
    static void checkSize(int size) { if (size < 0) throw new IllegalArgumentException(); }

    static InputStream openA(File f, int size) throws IOException {
        InputStream in = new FileInputStream(f); // report: resource-leak
        checkSize(size);
        return in;
    }
    static InputStream openB(File f, String name) throws IOException {
        InputStream in = new FileInputStream(f);
        check(name);
        return in;
    }

    /** Its constructor writes more places than a state keeps, the final field first. */
    static class Wide {
        final Link root = new Link();
        int f0 = 1, f1 = 1, f2 = 1, f3 = 1, f4 = 1, f5 = 1, f6 = 1, f7 = 1, f8 = 1, f9 = 1;
        int f10 = 1, f11 = 1, f12 = 1, f13 = 1, f14 = 1, f15 = 1, f16 = 1, f17 = 1, f18 = 1, f19 = 1;
        int f20 = 1, f21 = 1, f22 = 1, f23 = 1, f24 = 1, f25 = 1, f26 = 1, f27 = 1, f28 = 1, f29 = 1;
        int f30 = 1, f31 = 1, f32 = 1, f33 = 1, f34 = 1, f35 = 1, f36 = 1, f37 = 1, f38 = 1, f39 = 1;
        int f40 = 1, f41 = 1, f42 = 1, f43 = 1, f44 = 1, f45 = 1, f46 = 1, f47 = 1, f48 = 1, f49 = 1;
        int f50 = 1, f51 = 1, f52 = 1, f53 = 1, f54 = 1, f55 = 1, f56 = 1, f57 = 1, f58 = 1, f59 = 1;
        int f60 = 1, f61 = 1, f62 = 1, f63 = 1, f64 = 1, f65 = 1, f66 = 1, f67 = 1, f68 = 1, f69 = 1;
        int f70 = 1, f71 = 1, f72 = 1, f73 = 1, f74 = 1, f75 = 1, f76 = 1, f77 = 1, f78 = 1, f79 = 1;
        int f80 = 1, f81 = 1, f82 = 1, f83 = 1, f84 = 1, f85 = 1, f86 = 1, f87 = 1, f88 = 1, f89 = 1;
        int f90 = 1, f91 = 1, f92 = 1, f93 = 1, f94 = 1, f95 = 1, f96 = 1, f97 = 1, f98 = 1, f99 = 1;
        Wide() { root.key = 1; }
    }

    static Wide wideB() { return new Wide(); }
}

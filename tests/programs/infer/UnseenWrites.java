import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
/** Writes and conditions that lie in the JDK, none of which may cause a report. */
public class UnseenWrites {
    static class Box { String text; volatile String v; }
    static int a() { Box b = new Box(); List<Box> l = new ArrayList<>(); l.add(b); l.get(0).text = "x"; return b.text.length(); }
    static int b() { Box b = new Box(); for (Box x : List.of(b)) x.text = "x"; return b.text.length(); }
    static int c() { Box b = new Box(); for (Box x : Arrays.asList(b)) x.text = "x"; return b.text.length(); }
    static int d() throws Exception { Box b = new Box(); Box.class.getDeclaredField("text").set(b, "x"); return b.text.length(); }
    static final AtomicReferenceFieldUpdater<Box, String> U = AtomicReferenceFieldUpdater.newUpdater(Box.class, String.class, "v");
    static int e() { Box b = new Box(); U.set(b, "x"); return b.v.length(); }
    static class Lazy { String s; public String toString() { s = "x"; return s; } }
    static int g() { Box b = new Box(); Consumer<Box> c = x -> x.text = "y"; c.accept(b); return b.text.length(); }
    static int h(Consumer<Box> init) { Box b = new Box(); init.accept(b); return b.text.length(); }
    static int h2(Function<Box, Box> init) { Box b = new Box(); init.apply(b); return b.text.length(); }
    static int h3(BiConsumer<Box, String> set) { Box b = new Box(); set.accept(b, "x"); return b.text.length(); }
    static String shared;
    static int i() { shared = null; List.of("a").forEach(s -> shared = s); return shared.length(); }
    static int j() throws Exception { shared = null; Thread t = new Thread(() -> shared = "x"); t.start(); t.join(); return shared.length(); }
    static int l() { Map<String, Box> m = new HashMap<>(); Box b = new Box(); m.put("a", b); for (Box x : m.values()) x.text = "x"; return b.text.length(); }
    static int m() { Map<String, String> m = new HashMap<>(); m.put("a", null); for (var e : m.entrySet()) e.setValue("x"); return m.get("a").length(); }
    static class Auto extends HashMap<String, String> { public String get(Object k) { return "x"; } }
    static int n() { Map<String, String> m = new Auto(); return m.get("a").length(); }
    static int o() { Box b = new Box(); AtomicReference<Box> r = new AtomicReference<>(b); r.get().text = "x"; return b.text.length(); }
    static int p() { String[] a = new String[1]; List.of("x").toArray(a); return a[0].length(); }
    static int q() { String[] a = new String[1]; List<String> l = Arrays.asList(a); a[0] = null; l.set(0, "x"); return a[0].length(); }
    static int r() { Box[] a = {new Box()}; Box[] c = a.clone(); c[0].text = "x"; return a[0].text.length(); }
    static int t() { StringBuilder s = new StringBuilder(); Box x = s.append(1) == s ? new Box() : null; return x.hashCode(); }
    static int u(String s) { Box x = s.equals("a") ? new Box() : null; switch (s) { case "a": return x.hashCode(); default: return 0; } }
    enum E { A, B }
    static int x(E e) { Box x = e.equals(E.A) ? new Box() : null; return e == E.A ? x.hashCode() : 0; }
    static int y(String s) { String t = null; return Objects.equals(t, "a") ? t.length() : 0; }
    static int z(boolean f) { String t = f ? "a" : null; return Objects.equals(t, "a") ? t.length() : 0; }
    static int aa(boolean f) { String t = f ? "a" : null; return Optional.ofNullable(t).isPresent() ? t.length() : 0; }
    static int ab(boolean f) { Object t = f ? "a" : null; return String.class.isInstance(t) ? t.hashCode() : 0; }
    static int ac(boolean f, Set<String> s) { String t = f ? "a" : null; return s.contains(t) ? t.length() : 0; }
    String result;
    synchronized int ad() throws Exception { result = null; while (result == null) wait(); return result.length(); }
    static int af() { Box b = null; for (String s : List.of("a", "b")) b = new Box(); return b.hashCode(); }
    static int ag() { Box b = null; for (E e : E.values()) b = new Box(); return b.hashCode(); }
    static int ai(List<Box> l) { if (l.isEmpty()) return 0; Box best = null; for (int i = 0; i < l.size(); i++) best = l.get(i); return best.hashCode(); }
    static int aj(int[] a) { if (a.length == 0) return 0; Box best = null; long min = Long.MAX_VALUE; for (int x : a) if (x < min) { min = x; best = new Box(); } return best.hashCode(); }
    static int ak(int n) { Box b = null; switch (n & 1) { case 0: b = new Box(); break; case 1: b = new Box(); } return b.hashCode(); }
    static int al(int n) { if (n < 0) return 0; Box b = null; switch (n % 2) { case 0: b = new Box(); break; case 1: b = new Box(); } return b.hashCode(); }
    static int am(Random r) { Box b = null; switch (r.nextInt(2)) { case 0: b = new Box(); break; case 1: b = new Box(); } return b.hashCode(); }
    static int an(Boolean f) { Box b = f ? new Box() : null; return f ? b.hashCode() : 0; }
    static int ao(String s) { Box b = s.charAt(0) == 'a' ? new Box() : null; return s.charAt(0) == 'a' ? b.hashCode() : 0; }
    sealed interface S permits P, Q {} record P() implements S {} record Q() implements S {}
    static int aq(Box a, Box b) { a.text = "x"; b.text = null; return a.text.length(); }
    static int ar(Box a) { if (a == null) log(); return 0; } static void log() {}
    static int as(Box a) { ar(a); return a.hashCode(); }
    static int at(boolean a, boolean b) { Box x = a == b ? new Box() : null; return a && b ? x.hashCode() : 0; }
    static int au(boolean a, boolean b) { Box x = a | b ? new Box() : null; return a ? x.hashCode() : 0; }
    static int av(int n) { Box x = n > 0 ? new Box() : null; int s = 0; for (int i = n - 1; i >= 0 && n != Integer.MIN_VALUE; i--) s += x.hashCode(); return s; }
    static int aw(int[] a) { Box x = a.length > 1 ? new Box() : null; int s = 0; for (int i = 0; i < a.length - 1; i++) s += x.hashCode(); return s; }
    static int ax(int n) { Box x = n > 0 ? new Box() : null; int s = 0; for (long i = 0; i < n; i++) s += x.hashCode(); return s; }
    static int ay(int f) { Box x = (f & 3) != 0 ? new Box() : null; return (f & 1) != 0 ? x.hashCode() : 0; }
}

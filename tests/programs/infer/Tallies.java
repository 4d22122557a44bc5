import java.util.*;
/** Maps and boxes. */
public class Tallies {
    static int a1() { Map<Integer, String> m = new HashMap<>(); m.put(1000, "a"); return m.get(1000).length(); }
    static int a2() { Map<Integer, String> m = new HashMap<>(); m.put(1, "a"); return m.get(2).length(); } // report: null-dereference
    static int b1(Map<String, Integer> o) { Map<String, Integer> m = new HashMap<>(); m.putAll(o); return m.get("a"); }
    static int b2(Map<String, Integer> m) { m.clear(); return m.get("a"); } // report: null-dereference
    static int c1(Map<String, Integer> m, String k) { return m.containsKey(k) ? m.get(k) : 0; }
    static int c2(Map<String, Integer> m, String k) { return !m.containsKey(k) ? m.get(k) : 0; } // report: null-dereference
    static void bump(Map<String, Integer> m, String k) { m.put(k, m.get(k) + 1); }
    static void d1() { Map<String, Integer> m = new TreeMap<>(); m.put("a", 0); bump(m, "a"); }
    static void d2() { Map<String, Integer> m = new TreeMap<>(); m.put("a", 0); bump(m, "b"); } // report: null-dereference
    static int e1() { Map<String, Integer> m = new HashMap<>(); m.merge("a", 1, Integer::sum); return m.get("a"); }
    static int f1(String p) { Map<String, Integer> m = new HashMap<>(); m.put(p + "x", 1); return m.get(p + "x"); }
    record K(int a) {}
    static int g1() { Map<K, Integer> m = new HashMap<>(); m.put(new K(1), 1); return m.get(new K(1)); }
    static int h1(List<String> ws) { Map<String, Integer> m = new HashMap<>(); for (String w : ws) m.put(w, 1); int s = 0; for (String w : ws) s += m.get(w); return s; }
    static int i1() { Map<String, Integer> m = new TreeMap<>(String.CASE_INSENSITIVE_ORDER); m.put("a", 1); return m.get("A"); }
    static int j1() { Map<String, Integer> m = new HashMap<>(); Map<String, Integer> v = Collections.unmodifiableMap(m); m.put("a", 1); return v.get("a"); }
    static int k1() { Map<String, Integer> m = new HashMap<>(); m.putIfAbsent("a", 1); return m.get("a"); }
    static int k2() { Map<String, Integer> m = new HashMap<>(); m.put("a", null); return m.get("a"); } // report: null-dereference
    static int l2() { Map<String, Integer> m = new HashMap<>(); return m.put("a", 1); } // report: null-dereference
    static long m2() { Long n = null; n++; return 0; } // report: null-dereference
    static boolean n1() { Integer a = null, b = 1; return a == b; }
    static boolean n2() { Integer a = null; return a == 1; } // report: null-dereference
    static int o2() { List<String> l = null; int n = 0; for (String s : l) n++; return n; } // report: null-dereference
    static int p1() { Map<String, Integer> m = new HashMap<>() {{ put("a", 1); }}; return m.get("a"); }
    static int q1(String k) { Map<String, List<String>> m = new HashMap<>(); if (!m.containsKey(k)) m.put(k, new ArrayList<>()); return m.get(k).size(); }
    static int r1() { Map<Integer, Integer> m = new HashMap<>(); for (int i = 0; i < 100; i++) m.put(i, i); return m.get(70); }
    static int s1(int k) { Map<Integer, Integer> m = new HashMap<>(); m.put(k, 1); return m.get(k); }
    static int t1(String s) { String x = null; return Objects.isNull(x) ? 0 : x.length(); }
    static int u1() { String x = null; return Objects.requireNonNullElse(x, "a").length() + Objects.toString(x).length(); }
}

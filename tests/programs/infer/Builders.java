/** Chains of calls, generics and statics. */
public class Builders {
    static class Request { final String url, body; Request(String u, String b) { url = u; body = b; } int size() { return url.length() + (body == null ? 0 : body.length()); } }
    static class Builder {
        String url, body; boolean post;
        Builder url(String u) { url = u; return this; }
        Builder body(String b) { body = b; return this; }
        Builder post() { post = true; return this; }
        Builder reset() { url = null; body = null; return this; }
        Request build() { return new Request(url, post ? body.trim() : null); }
    }
    static int a1() { return new Builder().url("u").build().size(); }
    static int a2() { return new Builder().body("b").build().size(); } // report: null-dereference
    static Object b1() { return new Builder().url("u").post().body("b").build(); }
    static Object b2() { return new Builder().url("u").post().build(); } // report: null-dereference
    static int c2(Builder b) { b.post = false; return b.url("u").reset().build().size(); } // report: null-dereference
    static class Ref<T> { T value; T get() { return value; } void set(T v) { value = v; } }
    static <T> void move(Ref<T> from, Ref<T> to) { to.set(from.get()); from.set(null); }
    static int d1() { Ref<String> a = new Ref<>(), b = new Ref<>(); a.set("x"); move(a, b); return b.get().length(); }
    static int d2() { Ref<String> a = new Ref<>(); a.set("x"); move(a, a); return a.get().length(); } // report: null-dereference
    static <T> T or(T a, T b) { return a != null ? a : b; }
    static int e1() { return or(null, "x").length(); }
    static int e2() { return Builders.<String>or(null, null).length(); } // report: null-dereference
    static Ref<String> shared;
    static void stop() { shared = null; }
    static void start() { if (shared == null) shared = new Ref<>(); }
    static Object f1() { stop(); start(); return shared.get(); }
    static Object f2() { start(); stop(); return shared.get(); } // report: null-dereference
    static class Two { Ref<String> l, r; }
    static int cross(Two t) { t.l.value = null; return t.r.value.length(); }
    static int g1() { Two t = new Two(); t.l = new Ref<>(); t.r = new Ref<>(); t.r.value = "x"; return cross(t); }
    static int g2() { Two t = new Two(); t.l = new Ref<>(); t.r = t.l; t.r.value = "x"; return cross(t); } // report: null-dereference
    static int h1() { String s = null; return new StringBuilder().append(s).append("" + s).toString().length(); }
    static int h2() { StringBuilder s = null; return s.append("x").length(); } // report: null-dereference
}

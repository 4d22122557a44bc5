import java.util.List;
/** Arrays that a loop has filled. */
public class FilledArrays {
    static int first(String[] a) { return a.length == 0 ? 0 : a[0].length(); }
    static int a(int n) { String[] a = new String[n]; for (int i = 0; i < n; i++) a[i] = ""; return first(a); }
    static int b(List<String> l) { int n = l.size(); String[] a = new String[n]; for (int i = 0; i < n; i++) a[i] = l.get(i); return first(a); }
    static int all(String[] a) { int s = 0; for (int i = 0; i < a.length; i++) s += a[i].length(); return s; }
    static int c(List<String> l) { int n = l.size(); String[] a = new String[n]; for (int i = 0; i < n; i++) a[i] = l.get(i); return all(a); }
    static int d(int n) { String[] a = new String[n]; for (int i = 0; i < n; i++) a[i] = ""; return all(a); }
    static int e(String[] from) { String[] a = new String[from.length]; for (int i = 0; i < from.length; i++) a[i] = from[i]; return all(a); }
    static int f(int n) { String[] a = new String[n]; for (int i = n - 1; i >= 0; i--) a[i] = ""; return all(a); }
    static int g(int n) { String[] a = new String[n + 1]; for (int i = 0; i <= n; i++) a[i] = ""; return a[0].length(); }
    static int h(List<String> l) { String[] a = new String[l.size()]; int i = 0; for (String s : l) a[i++] = s; return all(a); }
    static int i(List<String> l) { String[] a = new String[l.size()]; for (int i = 0; i < l.size(); i++) a[i] = l.get(i); return all(a); }
    static int j(int n) { String[] a = new String[n]; for (int i = 0; i < n; i++) a[i] = ""; return a[0].length(); }
    static int k(int n, int k) { String[] a = new String[n]; for (int i = 0; i < n; i++) a[i] = ""; return a[k].length(); }
    static int at(String[] a, int k) { return a[k].length(); }
    static int l(int n, int k) { String[] a = new String[n]; for (int i = 0; i < n; i++) a[i] = ""; return at(a, k); }
    static int m(int n) { String[] a = new String[n]; for (int i = 0; i < n; i++) a[i] = ""; return at(a, 0); }
    static int n(int r, int c) { String[][] g = new String[r][]; for (int i = 0; i < r; i++) g[i] = new String[c]; return g[0].length; }
}

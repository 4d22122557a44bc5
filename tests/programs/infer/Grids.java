import java.util.*;
/** Arrays. */
public class Grids {
    static class Cell { int v; }
    static int sum(Cell[] cells) { int s = 0; for (Cell c : cells) s += c.v; return s; }
    static void fill(Cell[] cells) { for (int i = 0; i < cells.length; i++) cells[i] = new Cell(); }
    static int a1() { Cell[] c = new Cell[3]; fill(c); return sum(c); }
    static int a2() { Cell[] c = new Cell[3]; return sum(c); } // report: null-dereference
    static int b1() { return sum(new Cell[0]); }
    static int b2() { return sum(null); } // report: null-dereference
    static int c1() { int[][] g = new int[2][2]; return g[1][1]; }
    static int c2() { int[][] g = new int[2][]; return g[1][1]; } // report: null-dereference
    static int d1() { Cell[] c = {new Cell(), null}; return c[0].v; }
    static int d2() { Cell[] c = {new Cell(), null}; return c[1].v; } // report: null-dereference
    static int e1() { Cell[] c = new Cell[8]; Arrays.fill(c, new Cell()); return c[3].v; }
    static int f1(int n) { Cell[] c = new Cell[n]; for (int i = 0; i < n; i++) c[i] = new Cell(); return c[n - 1].v; }
    static int f2(int n) { Cell[] c = new Cell[n]; return c[n - 1].v; } // report: null-dereference
    static int g1() { Cell[] c = new Cell[100]; fill(c); return c[50].v; }
    static int count(Cell... cs) { return cs.length; }
    static int h1() { return count((Cell) null); }
    static int h2() { return count((Cell[]) null); } // report: null-dereference
    static void swap(Cell[] c, int i, int j) { Cell t = c[i]; c[i] = c[j]; c[j] = t; }
    static int i1() { Cell[] c = {new Cell(), null}; swap(c, 0, 1); return c[1].v; }
    static int i2() { Cell[] c = {new Cell(), null}; swap(c, 0, 1); return c[0].v; } // report: null-dereference
    static int firstTwo(Cell[] c) { return c[0].v + c[1].v; }
    static int j1() { return firstTwo(new Cell[] {new Cell(), new Cell(), null}); }
    static int prefix(Cell[] c, int n) { int s = 0; for (int i = 0; i < n; i++) s += c[i].v; return s; }
    static int k1() { Cell[] c = new Cell[10]; for (int i = 0; i < 6; i++) c[i] = new Cell(); return prefix(c, 6); }
    static int k2() { Cell[] c = new Cell[10]; c[0] = new Cell(); return prefix(c, 2); } // report: null-dereference
    static int l1() { Cell[] a = {new Cell()}; Cell[] b = new Cell[1]; System.arraycopy(a, 0, b, 0, 1); return b[0].v; }
}

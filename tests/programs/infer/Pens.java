/** Interfaces, default methods and overriders. */
public class Pens {
    static class Pen { int ink; }
    interface Shape { int draw(Pen p); Pen pen(); default int twice(Pen p) { return draw(p) + draw(p); } }
    static class Dot implements Shape { public int draw(Pen p) { return 1; } public Pen pen() { return null; } }
    static class Line implements Shape { public int draw(Pen p) { return p.ink; } public Pen pen() { return new Pen(); } }
    static class Thick extends Line { public int draw(Pen p) { return 2 * super.draw(p); } }
    static class Ghost extends Line { public int draw(Pen p) { return p == null ? 0 : super.draw(p); } }
    static int paint(Shape s, Pen p) { return s.draw(p); }
    static int a1() { return paint(new Dot(), null); }
    static int a2() { return paint(new Line(), null); } // report: null-dereference
    static int b1() { return paint(new Ghost(), null); }
    static int b2() { return paint(new Thick(), null); } // report: null-dereference
    static int c1() { return new Dot().twice(null); }
    static int c2() { return new Thick().twice(null); } // report: null-dereference
    static int d1() { Shape s = new Line(); return s.pen().ink; }
    static int d2() { Shape s = new Dot(); return s.pen().ink; } // report: null-dereference
    static int e1(Shape s) { return s instanceof Line ? s.pen().ink : 0; }
    static int e2(Shape s) { return s instanceof Dot ? s.pen().ink : 0; } // report: null-dereference
    static int f1() { Object o = null; return o instanceof Pen p ? p.ink : 0; }
    static int f2() { Object o = null; return ((Pen) o).ink; } // report: null-dereference
    static abstract class Base { Base() { init(); } abstract void init(); }
    static class Early extends Base { Pen pen = new Pen(); void init() { pen.ink = 1; } }
    static class Lazy extends Base { Pen pen; void init() { pen = new Pen(); } }
    static int g1() { return new Lazy().pen.ink; }
    static Object g2() { return new Early(); } // report: null-dereference
}

/** Virtual calls, lambdas and constructors. */
public class Overriders {
    static class Pen {
        int ink;
    }

    interface Shape {
        void draw(Pen pen);
    }

    static class Dot implements Shape {
        public void draw(Pen pen) {
            pen.ink--;
        }
    }

    static class Ghost implements Shape {
        public void draw(Pen pen) {}
    }

    static Shape pick(boolean visible) {
        return visible ? new Dot() : new Ghost();
    }

    static void drawWith(Shape shape, Pen pen) {
        shape.draw(pen);
    }

    static void pickedA() {
        pick(true).draw(null); // report: null-dereference
    }

    static void pickedB() {
        pick(false).draw(null);
    }

    static void passedA() {
        drawWith(new Dot(), null); // report: null-dereference
    }

    static void passedB() {
        drawWith(new Ghost(), null);
    }

    static void anyShapeA(Shape shape) {
        shape.draw(null); // report: null-dereference
    }

    static void anyShapeB(Shape shape) {
        if (shape instanceof Ghost) shape.draw(null);
    }

    static class Canvas {
        Shape shape;

        void clearB() {
            shape.draw(null);
        }
    }

    interface Drawer {
        Pen take();
    }

    static class Full implements Drawer {
        public Pen take() {
            return new Pen();
        }
    }

    static class Empty implements Drawer {
        public Pen take() {
            return null;
        }
    }

    static int takenA(Drawer drawer) {
        return drawer instanceof Full ? 0 : drawer.take().ink; // report: null-dereference
    }

    static int takenB(Drawer drawer) {
        return drawer.take().ink;
    }

    interface Action {
        int run();
    }

    static int capturedA() {
        Pen pen = null;
        Action action = () -> pen.ink;
        return action.run(); // report: null-dereference
    }

    static int capturedB() {
        Pen pen = new Pen();
        Action action = () -> pen.ink;
        return action.run();
    }

    static class Desk {
        private final Pen pen;
        private Pen spare;

        Desk(Pen pen) {
            this.pen = pen;
        }

        Desk() {
            this(new Pen());
            spare = pen;
        }

        int ink() {
            return pen.ink;
        }

        int spareInk() {
            return spare.ink;
        }

        Pen lazySpare() {
            if (spare == null) spare = new Pen();
            return spare;
        }
    }

    static int builtA() {
        return new Desk(null).ink(); // report: null-dereference
    }

    static int builtB() {
        return new Desk().spareInk();
    }

    static int spareA() {
        return new Desk(new Pen()).spareInk(); // report: null-dereference
    }

    static int spareB(Desk desk) {
        return desk.lazySpare().ink;
    }
}

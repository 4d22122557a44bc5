import java.text.DecimalFormat;
import java.util.*;

public class Geometry {
    record Point(double x, double y) {
        static final Point ORIGIN = new Point(0, 0);

        double distance(Point o) { return Math.hypot(x - o.x, y - o.y); }

        Point rotate(double degrees) {
            double a = Math.toRadians(degrees);
            return new Point(x * Math.cos(a) - y * Math.sin(a), x * Math.sin(a) + y * Math.cos(a));
        }
    }

    interface Shape extends Comparable<Shape> {
        double area();

        default String describe() { return getClass().getSimpleName() + " of area " + new DecimalFormat("#,##0.00").format(area()); }

        @Override
        default int compareTo(Shape o) { return Double.compare(area(), o.area()); }
    }

    record Circle(Point centre, double radius) implements Shape {
        public double area() { return Math.PI * radius * radius; }
    }

    static class Polygon implements Shape, Cloneable {
        Point[] corners;

        Polygon(Point... corners) { this.corners = corners; }

        public double area() {
            double twice = 0;
            for (int i = 0, j = corners.length - 1; i < corners.length; j = i++) twice += corners[j].x * corners[i].y - corners[i].x * corners[j].y;
            return Math.abs(twice) / 2;
        }

        @Override
        public Polygon clone() {
            try {
                Polygon copy = (Polygon) super.clone();
                copy.corners = corners.clone();
                return copy;
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }
    }

    static class Square extends Polygon {
        Square(double side) { super(Point.ORIGIN, new Point(side, 0), new Point(side, side), new Point(0, side)); }

        @Override
        public String describe() { return "Regular " + super.describe(); }
    }

    public static void main(String[] args) {
        Polygon triangle = new Polygon(Point.ORIGIN, new Point(4, 0), new Point(0, 3));
        Shape[] shapes = {new Square(50), new Circle(Point.ORIGIN, 1.5), triangle, new Square(2).clone()};
        Arrays.sort(shapes);
        for (Shape s : shapes) {
            System.out.println(s.describe());
            if (s instanceof Circle(Point(var x, var y), var r) && r > 1) System.out.println("  around " + x + "," + y);
        }
        Point p = new Point(3, 4).rotate(30);
        System.out.printf("%.4f %.4f %.1f %.2f %e%n", p.x(), p.y(), p.distance(Point.ORIGIN), Math.toDegrees(Math.atan2(p.y(), p.x())), Math.exp(10));
        System.out.println((float) triangle.area() / 7 + " " + Math.floor(-2.5) + " " + Math.round(2.5) + " " + Math.cbrt(27) + " " + Math.log10(1000));
    }
}

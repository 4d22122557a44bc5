public class Patterns {
    sealed interface Shape permits Circle, Square, Group {}

    record Circle(int radius) implements Shape {}

    record Square(double side) implements Shape {}

    record Group(Shape left, Shape right) implements Shape {}

    record Moody(int value) {
        public int value() {
            throw new IllegalStateException("moody");
        }
    }

    static String describe(Shape shape) {
        return switch (shape) {
            case null -> "nothing";
            case Circle c when c.radius() > 9 -> "big";
            case Circle(int radius) -> "circle " + radius;
            case Square(var side) -> "square " + side;
            case Group(Circle(int a), Circle(int b)) when a == b -> "twins";
            case Group(Shape left, Shape right) -> describe(left) + " and " + describe(right);
        };
    }

    static int size(Object object) {
        if (!(object instanceof String text) || text.isEmpty()) {
            return object instanceof int[] cells && cells.length > 0 ? cells[0] : -1;
        }
        return text.length();
    }

    static String incomplete(Group group) {
        return switch (group) {
            case Group(Circle c, Shape s) -> "circle";
            case Group(Square q, Shape s) -> "square";
            case Group(Group g, Shape s) -> "group";
        };
    }

    public static void main(String[] args) {
        Shape[] shapes = {null, new Circle(10), new Square(2), new Group(new Circle(1), new Circle(1)),
            new Group(new Circle(1), null)};
        for (Shape shape : shapes) System.out.println(describe(shape));
        for (Object object : new Object[] {"abc", "", new int[] {7}, null, 3, 4L}) {
            System.out.print(size(object) + " ");
            switch (object) {
                case Integer n when n > 2 -> System.out.println(n + 1);
                case Number n -> System.out.println(n.doubleValue());
                case null, default -> System.out.println("other");
            }
        }
        Object next = shapes[3];
        while (!(next instanceof Circle circle)) next = ((Group) next).left();
        System.out.println(circle);
        try {
            Object moody = new Moody(1);
            System.out.println(moody instanceof Moody(int value));
        } catch (MatchException e) {
            System.out.println(e.getCause().getMessage());
        }
        incomplete(new Group(null, null));
    }
}

import java.time.DayOfWeek;

public class DeclaringClasses {
    enum Sign {
        PLUS,
        MINUS {
            public String toString() { return "-"; }
        }
    }

    public static void main(String[] args) {
        for (Enum<?> constant : new Enum<?>[] {Sign.PLUS, Sign.MINUS, DayOfWeek.MONDAY}) {
            Class<?> declaring = constant.getDeclaringClass();
            System.out.println(declaring.getName() + " " + (declaring == Sign.class) + " "
                + (declaring == constant.getClass()) + " " + declaring.getEnumConstants().length);
        }
        System.out.println(Sign.MINUS.compareTo(Sign.PLUS));
    }
}

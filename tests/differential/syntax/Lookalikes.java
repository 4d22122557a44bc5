import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/** Text that one token of look-ahead cannot read. */
public class Lookalikes {
    record Box<T>(T value) {}

    static final int ONE = 1;

    static void show(Object first, Object second) { System.out.println(first + " " + second); }

    static int[] pair(int a, int b[])[] { return new int[][] {{a,}, b,}; }

    public static void main(String[] args) {
        int a = 7, b = 3, c = 2, d[] = {1};
        show(a < b, c > a);
        show(a < b == c > a, a >> b > c >>> 1);
        show((a) - b, (int) - b);
        show((a) + (b), (char) + 65);
        show((a & b) + c, (long) a << 33 >> 1);
        show(a---b, a+++b);
        show(a - - -b, ~-~a);
        show(a = b += c *= 2, a > b ? 1 : b > c ? 2 : 3);
        show(1 | 2 ^ 3 & 4, 100 / 10 / 5 - 3 - 2 % 2 << 1 + 1);
        show(true || false && false, "" + a instanceof String == true);
        show(pair(a, d)[1][0], new int[2][3].length + (new int[2])[1]);

        Box<Box<Box<Integer>>>nested=new Box<>(new Box<>(new Box<>(4)));
        Function<Box<Integer>, Integer> open = Box<Integer>::value;
        IntFunction<int[]> make = int[]::new;
        show(open.apply(nested.value().value()), make.apply(2).length);
        IntUnaryOperator step = a > 0 ? x -> x > 0 ? x + 1 : 0 : (x) -> x - 1;
        show(step.applyAsInt(1), ((IntUnaryOperator) (int x) -> -x).applyAsInt(2));

        if (a > 0) if (a < 0) show("inner", "then"); else show("inner", "else");
        switch (c) {
            case (ONE) -> show("one", c);
            case ONE > 0 ? 4 : 5 -> step = x -> x * 2;
            default -> show("default", c);
        }
        show(step.applyAsInt(5), Lookalikes.<String>same("s"));
    }

    static <T> T same(T value) { return value; }
}

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import java.util.List;

public class Annotated {
    @Target({ElementType.TYPE_USE, ElementType.METHOD})
    @interface Checked {
        int LIMIT = 3;

        String reason() default "none";
        int[] levels() default {1, 2};
    }

    @FunctionalInterface
    interface Measure<@Checked T> {
        int of(@Checked T item);
    }

    @Deprecated(since = "1")
    @Checked(reason = "old", levels = Checked.LIMIT)
    static int total(List<@Checked ? extends @Checked CharSequence> items, Measure<CharSequence> measure) {
        int sum = 0;
        for (@Checked CharSequence item : items) sum += measure.of((@Checked CharSequence) item);
        return sum;
    }

    public static void main(String @Checked [] args) {
        System.out.println(total(List.of("ab", new @Checked StringBuilder("c")), CharSequence::length) == Checked.LIMIT);
    }
}

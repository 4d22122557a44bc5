import java.math.BigDecimal;

/** A literal format is taken apart before the run, which must change nothing. */
public class LiteralFormats {
    public static void main(String[] args) {
        System.out.printf("%.1f %.1f%n", BigDecimal.valueOf(-0.0), Double.valueOf(-0.0));
        System.err.close();
        System.err.printf("%s", new Object() {
            @Override
            public String toString() {
                throw new IllegalStateException();
            }
        });
    }
}

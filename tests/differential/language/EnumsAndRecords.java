public class EnumsAndRecords {
    interface Rule {
        int apply(int a, int b);
    }

    enum Operation implements Rule {
        ADD("+") {
            public int apply(int a, int b) {
                return a + b;
            }
        },
        TIMES("*") {
            public int apply(int a, int b) {
                return a * b;
            }

            public String toString() {
                return "times";
            }
        };

        static final int COUNT = values().length;
        final String sign;

        Operation(String sign) {
            this.sign = sign;
            System.out.println("making " + name() + ordinal());
        }
    }

    record Span(int low, int high) {
        static int made;

        Span {
            if (low > high) {
                int swap = low;
                low = high;
                high = swap;
            }
            made++;
        }

        Span(int only) {
            this(only, only);
        }
    }

    record Mixed<T>(T item, double weight, char mark, long big, boolean flag, float... rest) {}

    record Real(double value, String name) {}

    record Empty() {}

    public static void main(String[] args) {
        System.out.println("start");
        for (Operation op : Operation.values()) System.out.println(op + " " + op.name() + op.sign + op.apply(3, 4));
        Operation.values()[0] = null;
        System.out.println(Operation.values()[0] + " " + Operation.COUNT + " " + Operation.ADD.compareTo(Operation.TIMES));
        System.out.println(Operation.valueOf("TIMES") == Operation.TIMES);
        try {
            Operation.valueOf("times");
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }

        Span span = new Span(5, 2);
        System.out.println(span + " " + span.equals(new Span(2, 5)) + span.equals(new Span(2)) + span.equals(null));
        System.out.println(span.hashCode() + " " + Span.made + " " + new Empty() + new Empty().hashCode());
        Mixed<String> mixed = new Mixed<>("a", 1, 'c', 1L << 40, true, (float[]) null);
        System.out.println(mixed + " " + mixed.hashCode() + " " + mixed.item().length());
        System.out.println(new Real(Double.NaN, null).equals(new Real(Double.NaN, null)));
        System.out.println(new Real(0.0, "a").equals(new Real(-0.0, "a")));
    }
}

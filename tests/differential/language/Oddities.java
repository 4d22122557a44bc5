public class Oddities {
    static class Quiet extends RuntimeException {
        public Throwable fillInStackTrace() {
            System.out.println("no trace");
            return this;
        }
    }

    static class Own extends ArrayIndexOutOfBoundsException {
        public String getMessage() {
            return "own " + super.getMessage();
        }
    }

    static <E extends Throwable> void sneak(Throwable exception) throws E {
        throw (E) exception;
    }

    static <T extends Number & Comparable<T>> int both(T a, T b) {
        return a.compareTo(b) + a.intValue();
    }

    static int never() {
        while (true) {
            try {
                throw new Quiet();
            } catch (Quiet e) {
                return 4;
            }
        }
    }

    static int unassigned(boolean flag) {
        int x;
        if (false) return x;
        final int y;
        if (flag && (x = 2) > 0) y = x;
        else y = 3;
        for (int i = 0; i < 2; i++) {
            int z;
            if (i == 0) z = y;
            else z = -y;
            System.out.print(z);
        }
        return y;
    }

    static int parameter(int n, long... rest) {
        while (n < 5) n += rest.length + 1;
        rest = null;
        return n;
    }

    int field = 1;

    Oddities self() {
        field *= 2;
        return this;
    }

    public static void main(String... args) {
        System.out.println(never() + " " + both(3, 4) + " " + unassigned(true) + unassigned(false) + parameter(0, 1, 2));
        Oddities odd = new Oddities();
        odd.self().field += odd.self().field++;
        Oddities other = odd;
        odd.field = (odd = new Oddities()).field + other.field;
        System.out.println(odd.field + " " + other.field);
        try {
            Oddities.<RuntimeException>sneak(new Exception("checked"));
        } catch (RuntimeException e) {
            System.out.println("runtime");
        } catch (Exception e) {
            System.out.println(e);
        }
        for (int i = 0; i < 2; i++) {
            try {
                if (i == 0) throw new Own();
                args[i] = null;
            } catch (IndexOutOfBoundsException e) {
                System.out.println(e.getMessage());
                e = null;
            }
        }
        var mixed = args.length == 0 ? new StringBuilder("b") : "a";
        var either = args.length == 0 ? new Integer[] {1} : new String[] {"a"};
        System.out.println(mixed.length() + " " + either.length + either[0] + either.clone().getClass().getName());
        int i = 0;
        int[][] ragged = {{i++, i++}, {}, null, new int[i++]};
        ragged[i = 0][++i] -= i--;
        System.out.println(ragged[0][1] + " " + ragged[3].length + " " + i + " " + (0.0 == -0.0) + (1 / -(i * 0.0)));
        Object cast = (Comparable<String> & java.io.Serializable) (Object) "s";
        cast = (Runnable & Comparable<String>) cast;
    }
}

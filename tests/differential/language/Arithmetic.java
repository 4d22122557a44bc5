public class Arithmetic {
    static final int[] INTS = {0, 1, -1, 7, -7, 33, Integer.MAX_VALUE, Integer.MIN_VALUE};
    static final long[] LONGS = {0, -1, 65, 1L << 40, Long.MAX_VALUE, Long.MIN_VALUE};
    static final double[] REALS = {0.0, -0.0, 1.5, -2.75, 3e9, -1e19, 1e-320, 1 / 0.0, 0.0 / 0.0};

    public static void main(String[] args) {
        for (int a : INTS) {
            System.out.println(-a + " " + ~a + " " + (byte) a + " " + (short) a + " " + (int) (char) a + " " + (float) a);
            for (int b : INTS) {
                System.out.print((a + b) + " " + (a - b) + " " + a * b + " " + (a << b) + " " + (a >> b) + " " + (a >>> b));
                System.out.println(b == 0 ? "" : " " + a / b + " " + a % b + " " + (a & b) + " " + (a | b) + " " + (a ^ b));
            }
        }
        for (long a : LONGS) {
            System.out.println(-a + " " + ~a + " " + (int) a + " " + (byte) a + " " + (float) a + " " + (double) a);
            for (long b : LONGS) {
                System.out.print((a + b) + " " + a * b + " " + (a << b) + " " + (a >>> b) + " " + (1 << b) + " " + (a >= b));
                System.out.println(b == 0 ? "" : " " + a / b + " " + a % b);
            }
        }
        for (double a : REALS) {
            System.out.println(-a + " " + (int) a + " " + (long) a + " " + (byte) a + " " + (int) (char) a + " " + -(float) a);
            for (double b : REALS) {
                System.out.print(a / b + " " + a % b + " " + ((float) a + (float) b) + " " + (a != b) + (a == a));
                System.out.println((a < b ? "<" : "") + (a >= b ? ">=" : "") + (!(a > b) ? "!>" : "") + (a != a ? "nan" : ""));
            }
        }
        compound();
    }

    static void compound() {
        byte b = 127;
        b++;
        b >>>= 1;
        short s = 1;
        s *= 70000;
        s += 1.9;
        char c = 'a';
        c += 2;
        c--;
        int widened = c;
        char fromByte = (char) b;
        short fromChar = (short) fromByte;
        int i = 10;
        i /= 0.3;
        i <<= 33L;
        long l = Integer.MAX_VALUE;
        l *= 3.5f;
        float f = 16777216;
        f++;
        boolean flag = true;
        flag ^= i > 0;
        flag |= !flag;
        System.out.println(b + " " + s + " " + c + " " + widened + " " + (int) fromByte + " " + fromChar + " " + i);
        System.out.println(l + " " + f + " " + flag + " " + (char) (c + 1) + (c + 1) + (flag ? c : 0) + (flag ? c : i));
        byte[] bytes = {-128, 5};
        bytes[0]--;
        bytes[1] <<= 5;
        System.out.println(bytes[0] + " " + bytes[1]);
    }
}

public class Numbers {
    static final long[] WHOLE = {0, 1, -1, 7, -128, 127, 128, 65535, Integer.MAX_VALUE, Integer.MIN_VALUE,
            Long.MAX_VALUE, Long.MIN_VALUE};
    static final double[] REAL = {0.0, -0.0, 0.5, -0.5, 2.5, -1.5, 0.49999999999999994, 4503599627370497.0, 1e30,
            Double.MIN_VALUE,
        Double.MAX_VALUE, Float.MAX_VALUE, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};
    static final String[] TEXTS = {null, "", "-", "+", "+7", "-0", "007", "128", "-129", "40000", "2147483648",
            "-2147483648", "9223372036854775808",
        "-9223372036854775808", " 1 ", "1.", ".5", ".", "1e3", "1e", "1.5f", "2D", "1.2.3", "0x1F", "-0x1p3", "0x.8p1f",
                "#ff", "0x-1", "NaN", "-Infinity",
        "Infinityf", "1e999", "1_0", "zz", "\u0663", "1ff", "TRUE"};

    static void whole(long l) {
        int i = (int) l;
        Show.value(() ->
                Integer.toBinaryString(i) + " " + Integer.toOctalString(i) + " " + Integer.toHexString(i) + " "
                        + Integer.toString(i, 36) + " " + Integer.toString(i, 1));
        Show.value(() ->
                Long.toBinaryString(l) + " " + Long.toOctalString(l) + " " + Long.toHexString(l) + " "
                        + Long.toString(l, 7));
        Show.value(() ->
                Integer.bitCount(i) + " " + Integer.highestOneBit(i) + " " + Integer.lowestOneBit(i) + " "
                        + Integer.signum(i));
        Show.value(() ->
                Long.bitCount(l) + " " + Long.highestOneBit(l) + " " + Long.lowestOneBit(l) + " " + Long.signum(l));
        Show.value(() ->
                Integer.numberOfLeadingZeros(i) + " " + Integer.numberOfTrailingZeros(i) + " "
                        + Integer.toUnsignedString(i));
        Show.value(() -> Long.numberOfLeadingZeros(l) + " " + Long.numberOfTrailingZeros(l) + " " + Long.hashCode(l));
        Show.value(() ->
                Integer.reverse(i) + " " + Integer.reverseBytes(i) + " " + Long.reverse(l) + " "
                        + Long.reverseBytes(l));
        Show.value(() -> (Integer.valueOf(i) == Integer.valueOf(i)) + " " + (Long.valueOf(l) == Long.valueOf(l)));
        Show.value(() ->
                (Short.valueOf((short) l) == Short.valueOf((short) l)) + " "
                        + (Byte.valueOf((byte) l) == Byte.valueOf((byte) l)));
        Show.value(() ->
                Byte.toUnsignedInt((byte) l) + " " + Short.toUnsignedInt((short) l) + " " + Math.abs(i) + " "
                        + Math.abs(l));
        Show.value(() -> Math.toIntExact(l));
        Show.value(() -> Math.absExact(i));
        Show.value(() -> Math.absExact(l));
        Show.value(() -> Math.negateExact(i));
        Show.value(() -> Math.negateExact(l));
        Show.value(() -> Math.incrementExact(i) + " " + Math.decrementExact(i));
        Show.value(() -> Math.incrementExact(l) + " " + Math.decrementExact(l));
        for (Number n : new Number[] {(byte) l, (short) l, i, l, (float) l, (double) l}) {
            Show.value(() -> n + " " + n.byteValue() + " " + n.shortValue() + " " + n.intValue() + " " + n.longValue());
            Show.value(() -> n.floatValue() + " " + n.doubleValue() + " " + n.hashCode() + " " + n.equals(i));
        }
    }

    static void whole(long l, long m) {
        int i = (int) l;
        int j = (int) m;
        Show.value(() -> Math.addExact(i, j));
        Show.value(() -> Math.subtractExact(i, j));
        Show.value(() -> Math.multiplyExact(i, j));
        Show.value(() -> Math.addExact(l, m));
        Show.value(() -> Math.subtractExact(l, m));
        Show.value(() -> Math.multiplyExact(l, m));
        Show.value(() ->
                Math.floorDiv(i, j) + " " + Math.floorMod(i, j) + " " + Math.ceilDiv(i, j) + " " + Math.floorMod(l, j));
        Show.value(() -> Math.floorDiv(l, m) + " " + Math.floorMod(l, m) + " " + Math.ceilDiv(l, m));
        Show.value(() -> Math.clamp(l, j, 7));
        Show.value(() ->
                Integer.compare(i, j) + " " + Long.compare(l, m) + " " + Integer.compareUnsigned(i, j) + " "
                        + Long.compareUnsigned(l, m));
        Show.value(() ->
                Short.compare((short) l, (short) m) + " " + Byte.compare((byte) l, (byte) m) + " " + Integer.max(i, j)
                        + " " + Long.min(l, m));
        Show.value(() ->
                Integer.rotateLeft(i, j) + " " + Long.rotateRight(l, j) + " " + Integer.divideUnsigned(i, j) + " "
                        + Integer.remainderUnsigned(i, j));
    }

    static void real(double d) {
        float f = (float) d;
        Show.value(() ->
                Math.abs(d) + " " + Math.abs(f) + " " + Math.round(d) + " " + Math.round(f) + " " + Math.signum(d)
                        + " " + Math.signum(f));
        Show.value(() ->
                Math.floor(d) + " " + Math.ceil(d) + " " + Math.rint(d) + " " + Math.sqrt(d) + " " + Math.toRadians(d)
                        + " " + Math.toDegrees(d));
        Show.value(() -> Math.ulp(d) + " " + Math.ulp(f) + " " + Math.getExponent(d) + " " + Math.getExponent(f));
        Show.value(() -> Math.nextUp(d) + " " + Math.nextDown(d) + " " + Math.nextUp(f) + " " + Math.nextDown(f));
        Show.value(() ->
                Double.isFinite(d) + " " + Double.isInfinite(d) + " " + Float.isNaN(f) + " " + Double.hashCode(d) + " "
                        + Float.hashCode(f));
        Show.value(() ->
                Double.longBitsToDouble(Double.doubleToLongBits(d)) + " "
                        + Float.intBitsToFloat(Float.floatToIntBits(f)));
        Show.value(() -> Math.copySign(d, -1.0) + " " + Math.copySign(f, 0f));
        Show.value(() -> Math.clamp(1.0, d, 2.0));
        for (double e : REAL) {
            Show.value(() ->
                    Math.min(d, e) + " " + Math.max(d, e) + " " + Math.min(f, (float) e) + " "
                            + Math.max(f, (float) e));
            Show.value(() ->
                    Double.compare(d, e) + " " + Float.compare(f, (float) e) + " " + Double.valueOf(d).equals(e));
        }
    }

    static void parse(String s) {
        Show.value(() -> Integer.parseInt(s));
        Show.value(() -> Integer.valueOf(s, 36));
        Show.value(() -> Long.parseLong(s));
        Show.value(() -> Long.valueOf(s, 16));
        Show.value(() -> Short.parseShort(s));
        Show.value(() -> Byte.valueOf(s));
        Show.value(() -> Integer.decode(s));
        Show.value(() -> Long.decode(s));
        Show.value(() -> Double.parseDouble(s));
        Show.value(() -> Float.valueOf(s));
        Show.value(() -> Boolean.valueOf(s));
    }

    public static void main(String[] args) {
        for (long l : WHOLE) {
            whole(l);
            for (long m : WHOLE) whole(l, m);
        }
        for (double d : REAL) real(d);
        for (String s : TEXTS) parse(s);
        Show.value(() -> Integer.parseInt("1", 1));
        Show.value(() -> Long.parseLong("1", 37));
        Show.value(() -> Boolean.compare(true, false) + " " + Boolean.TRUE.hashCode() + Boolean.logicalXor(true, true));
        double[] approximate = {Math.sin(1), Math.cos(1), Math.tan(1), Math.asin(0.5), Math.acos(0.5), Math.atan(2),
                Math.atan2(1, -2), Math.sinh(1),
            Math.cosh(1), Math.tanh(1), Math.exp(1), Math.expm1(1), Math.log(3), Math.log10(3), Math.log1p(3),
                    Math.pow(2, 0.5), Math.cbrt(3),
            Math.hypot(1, 2), Math.PI, Math.E, Math.TAU};
        for (double d : approximate) Show.value(() -> (float) d);
    }
}

public class NumberLiterals {
    static void show(long value) { System.out.println(value); }
    static void bits(float value) { show(Float.floatToIntBits(value)); }
    static void bits(double value) { show(Double.doubleToLongBits(value)); }

    public static void main(String[] args) {
        show(0); show(00); show(0_7); show(1__000); show(0xE+1); show(0X7f_FF); show(0b1010); show(0B1_1L);
        show(-2147483648); show(0x80000000); show(0xFFFFFFFF); show(037777777777); show(0xFFFFFFFFL); show(0xdl);
        show(-9223372036854775808L); show(0x8000000000000000L); show(- -2147483648); show(1 - -2147483648);

        bits(1f); bits(.1F); bits(1.e1f); bits(09f); bits(1_0.2_5e+0_1f); bits(3.4028235e38f); bits(1.4e-45f);
        bits(0.8e-45f); bits(1.00000017881393432617187499f); bits(0x1p-149f); bits(0x1.fffffeP+127f); bits(0e999f);
        bits(0x1.000001p0f); bits(0x1.0000010000000001p0f); bits(0x1.8p-149f);
        bits(1d); bits(1.); bits(08.5); bits(1E-2); bits(4.9e-324); bits(2.5e-324); bits(1.7976931348623157e308);
        bits(2.2250738585072012e-308); bits(0x.8p1); bits(0xAp-1d); bits(0x0.0000000000001P-1022); bits(-0.0);
        bits(0x1.00000000000008p0); bits(0x1.000000000000081p0);
    }
}

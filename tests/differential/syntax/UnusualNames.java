public class UnusualNames {
    static int größe = 1, 変数 = 2, число = 3, 𝑥 = 4, €$_ = 5, संख्या = 6, shy = 7;
    static int record, sealed = 2, non = 9, permits, when, yield, var, module, to;

    sealed interface Shape permits Dot, Open {}
    record Dot(int record) implements Shape {}
    non-sealed interface Open extends Shape {}

    static int record(int when) { return when + 1; }

    public static void main(String[] args) {
        System.out.println(gr\u00F6\u00DFe + 変数 + число + \uD835\uDC65 + €$_ + संख्या + s\u00ADh\u200By);
        // An escaped line break ends the comment: \u000A System.out.println("seen");
        \u0069nt x \u003D 1\u003B
        System.out.println(x + non-sealed + record(permits));
        yield = 3;
        yield++;
        var var = switch (yield) { case 4: yield yield + 1; default: yield -1; };
        Shape shape = new Dot(var);
        to: switch (shape) {
            case Dot when when when.record() > module -> { System.out.println(when.record); break to; }
            case Shape record when (var < 0) -> System.out.println("negative");
            default -> System.out.println("other");
        }
    }
}

package jhorn.internal.format;

/** What a format needs of a BigInteger or a BigDecimal. A program without them never loads their models. */
public interface BigNumber {
    /** With a minus if it is negative, even where it is rounded to zero. */
    String $formatted(char conversion, int precision);
}

package org.sosy_lab.sv_benchmarks;

import java.util.Random;

/**
 * The inputs of a program, for running it on a JVM. jhorn itself needs no source for this class: to it, each
 * {@code nondet} method returns any value of its type.
 *
 * <p>On a JVM the values are random, unless they are listed as jhorn prints them:
 * {@code java -ea -Dinputs='3, true, "text"' Main}. A char is listed as its code.
 */
public final class Verifier {
    private static final Random RANDOM = new Random();

    private static String listed = System.getProperty("inputs");
    private static int position;

    private Verifier() {}

    /** From now on, the inputs are those of this list. */
    public static void replay(String inputs) {
        listed = inputs;
        position = 0;
    }

    /** Ends the program quietly if the condition is false: such inputs are of no interest. */
    public static void assume(boolean condition) {
        if (!condition) Runtime.getRuntime().halt(0);
    }

    public static boolean nondetBoolean() {
        return listed == null ? RANDOM.nextBoolean() : Boolean.parseBoolean(nextWord());
    }

    public static byte nondetByte() {
        return (byte) nondetLong();
    }

    public static char nondetChar() {
        return (char) nondetLong();
    }

    public static short nondetShort() {
        return (short) nondetLong();
    }

    public static int nondetInt() {
        return (int) nondetLong();
    }

    public static long nondetLong() {
        // The shift makes small numbers as likely as large ones.
        return listed == null ? RANDOM.nextLong() >> RANDOM.nextInt(64) : Long.parseLong(nextWord());
    }

    public static float nondetFloat() {
        return listed == null ? (float) nondetDouble() : Float.parseFloat(nextWord());
    }

    public static double nondetDouble() {
        return listed == null ? RANDOM.nextDouble() * nondetLong() : Double.parseDouble(nextWord());
    }

    /** Never null. */
    public static String nondetString() {
        if (listed == null) return Long.toString(nondetLong(), Character.MAX_RADIX);
        skipSeparators();
        if (listed.charAt(position++) != '"') throw new Error("the next listed input is not a string");
        StringBuilder text = new StringBuilder();
        for (char next = listed.charAt(position++); next != '"'; next = listed.charAt(position++)) {
            text.append(next == '\\' ? nextEscape() : next);
        }
        return text.toString();
    }

    private static char nextEscape() {
        char letter = listed.charAt(position++);
        if (letter == 'u') {
            position += 4;
            return (char) Integer.parseInt(listed.substring(position - 4, position), 16);
        }
        int known = "btnfr".indexOf(letter);
        return known < 0 ? letter : "\b\t\n\f\r".charAt(known);
    }

    private static String nextWord() {
        skipSeparators();
        int start = position;
        while (position < listed.length() && !atSeparator()) position++;
        return listed.substring(start, position);
    }

    private static void skipSeparators() {
        while (position < listed.length() && atSeparator()) position++;
        if (position == listed.length()) throw new Error("the listed inputs ran out");
    }

    private static boolean atSeparator() {
        return listed.charAt(position) == ',' || listed.charAt(position) == ' ';
    }
}

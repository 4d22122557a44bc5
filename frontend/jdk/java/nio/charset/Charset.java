package java.nio.charset;

/** UTF-8 is the only one that a program can get. */
public abstract class Charset implements Comparable<Charset> {
    static final Charset UTF_8 = new Charset() {};

    Charset() {}

    public static Charset defaultCharset() { return UTF_8; }
    public final String name() { return "UTF-8"; }
    public final String toString() { return name(); }
    public final int compareTo(Charset other) { return name().compareToIgnoreCase(other.name()); }
}

package java.util;

import java.io.Serializable;
import jhorn.internal.Text;

/** Only locales that format numbers and change case as English does. */
public final class Locale implements Cloneable, Serializable {
    public static final Locale ROOT = new Locale("", false);
    public static final Locale ENGLISH = new Locale("en", false);
    public static final Locale US = new Locale("en_US", false);
    public static final Locale UK = new Locale("en_GB", false);

    private final String name;

    private Locale(String name, boolean constant) { this.name = name; }

    public String toString() { return Text.copy(name); }
    public boolean equals(Object other) { return this == other; }
}

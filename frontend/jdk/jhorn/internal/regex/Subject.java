package jhorn.internal.regex;

import jhorn.internal.Native;

/** The text that a pattern is matched against, and what the groups have captured of it. */
public final class Subject {
    public final String text;
    /** The start and end of each group, or -1. */
    public final int[] groups;

    public Subject(String text, int groupCount) {
        this.text = text;
        groups = new int[2 * groupCount + 2];
    }

    /** Tries a match at one position; with `whole`, it must reach the end. */
    public boolean matchAt(Term pattern, int start, boolean whole) {
        for (int i = 0; i < groups.length; i++) groups[i] = -1;
        at(start);
        return pattern.match(this, start, end -> {
            if (whole && end != text.length()) return false;
            groups[0] = start;
            groups[1] = end;
            return true;
        });
    }

    /** -1 outside the text. */
    int at(int index) {
        if (index < 0 || index >= text.length()) return -1;
        char c = Native.charAt(text, index);
        if (Character.isSurrogate(c)) throw Native.unsupported("matching a supplementary character has no model");
        return c;
    }
}

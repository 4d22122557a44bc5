package jhorn.internal.regex;

import java.util.function.IntPredicate;

/** A part of a regular expression. It offers the end of each of its matches, best first, until one is taken. */
public interface Term {
    boolean match(Subject subject, int at, IntPredicate then);
}

package jhorn.internal.regex;

import java.util.function.IntPredicate;
import jhorn.internal.Native;

/** The ways to build a term. */
final class Terms {
    static final int UNBOUNDED = Integer.MAX_VALUE;

    private Terms() {}

    static Term empty() { return (subject, at, then) -> then.test(at); }

    static Term sequence(Term first, Term second) {
        return (subject, at, then) -> first.match(subject, at, middle -> second.match(subject, middle, then));
    }

    static Term either(Term first, Term second) {
        return (subject, at, then) -> first.match(subject, at, then) || second.match(subject, at, then);
    }

    static Term capture(int group, Term body) {
        return (subject, at, then) -> body.match(subject, at, end -> {
            int oldStart = subject.groups[2 * group];
            int oldEnd = subject.groups[2 * group + 1];
            subject.groups[2 * group] = at;
            subject.groups[2 * group + 1] = end;
            if (then.test(end)) return true;
            subject.groups[2 * group] = oldStart;
            subject.groups[2 * group + 1] = oldEnd;
            return false;
        });
    }

    static Term backReference(int group) {
        return (subject, at, then) -> {
            if (subject.groups[2 * group] < 0) return false;
            String captured = subject.text.substring(subject.groups[2 * group], subject.groups[2 * group + 1]);
            return subject.text.startsWith(captured, at) && then.test(at + captured.length());
        };
    }

    /** Keeps only the best match. */
    static Term atomic(Term body) {
        return (subject, at, then) -> {
            int[] best = {at};
            return body.match(subject, at, end -> (best[0] = end) >= 0) && then.test(best[0]);
        };
    }

    static Term lookAhead(Term body, boolean wanted) {
        return (subject, at, then) -> body.match(subject, at, end -> true) == wanted && then.test(at);
    }

    static Term lookBehind(Term body, boolean wanted) {
        return (subject, at, then) -> {
            int start = at;
            while (start >= 0 && !body.match(subject, start, end -> end == at)) start--;
            return start >= 0 == wanted && then.test(at);
        };
    }

    /** The body must not match the empty string, unless `most` is 1. */
    static Term repeat(Term body, int least, int most, boolean greedy) {
        if (greedy && body instanceof Single) return ((Single) body).repeated(least, most);
        return (subject, at, then) -> repeat(body, least, most, greedy, subject, at, then);
    }

    private static boolean repeat(Term body, int least, int most, boolean greedy, Subject subject, int at,
            IntPredicate then) {
        if (least <= 0 && !greedy && then.test(at)) return true;
        if (most > 0 && body.match(subject, at, end -> repeat(body, least - 1, most - 1, greedy, subject, end, then))) {
            return true;
        }
        return least <= 0 && greedy && then.test(at);
    }

    /** Matches no text, at the places that the escape letter, `^` or `$` stands for; the last two at every line. */
    static Term anchor(char kind) { return (subject, at, then) -> holds(kind, subject, at) && then.test(at); }

    static boolean endsLine(int c) { return c == '\n' | c == '\r' | c == 0x85 | c == 0x2028 | c == 0x2029; }

    private static boolean holds(char kind, Subject subject, int at) {
        int left = subject.text.length() - at;
        if (kind == 'A' || kind == 'z') return (kind == 'A' ? at : left) == 0;
        int before = subject.at(at - 1);
        int after = subject.at(at);
        if (kind == 'b' || kind == 'B') return isWord(before) != isWord(after) == (kind == 'b');
        if (before == '\r' && after == '\n') return false;
        if (kind == '^') return left > 0 && (at == 0 || endsLine(before));
        if (left == 0) return true;
        return endsLine(after) && (kind == '$' || left == 1 || left == 2 && subject.text.endsWith("\r\n"));
    }

    private static boolean isWord(int c) {
        if (c >= 0x300) throw Native.unsupported("a word boundary beside such a character has no model");
        return CharClasses.isWord(c);
    }

    /** One character. */
    static final class Single implements Term {
        private final IntPredicate accepts;

        Single(IntPredicate accepts) { this.accepts = accepts; }

        public boolean match(Subject subject, int at, IntPredicate then) {
            return isAt(subject, at) && then.test(at + 1);
        }

        Term repeated(int least, int most) {
            return (subject, at, then) -> {
                int count = 0;
                while (count < most && isAt(subject, at + count)) count++;
                while (count >= least && !then.test(at + count)) count--;
                return count >= least;
            };
        }

        private boolean isAt(Subject subject, int at) {
            return at < subject.text.length() && accepts.test(subject.at(at));
        }
    }
}

package jhorn.internal.regex;

import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import jhorn.internal.Checks;
import jhorn.internal.Native;

/**
 * Reads the common part of the syntax that java.util.regex.Pattern documents. It throws only for what is certainly
 * malformed. Where captures would depend on how the JDK backtracks, the pattern has no model.
 */
public final class RegexParser {
    public final Term pattern;
    public int groupCount;
    /** `<name>` followed by the group's number as a char, for each named group. */
    public String names = "";

    private final String regex;
    private int at;
    private int flags;
    /** Whether the term just read can match the empty string. */
    private boolean nullable;
    /** How many alternatives and open-ended repetitions have been read. */
    private int choices;
    private int repetitions;
    private int lineBreaks;

    public RegexParser(String regex, int flags) {
        if ((flags & ~(Pattern.CASE_INSENSITIVE | Pattern.MULTILINE | Pattern.DOTALL)) != 0) throw unknown();
        this.regex = unquoted(regex);
        this.flags = flags;
        pattern = alternatives();
        if (at < this.regex.length()) throw malformed();
    }

    /** Spells what stands between `\Q` and `\E` in escapes. */
    private static String unquoted(String regex) {
        String plain = "";
        boolean quoting = false;
        for (int i = 0; i < regex.length(); i++) {
            char c = regex.charAt(i);
            if (Character.isSurrogate(c)) throw unknown();
            if (regex.startsWith(quoting ? "\\E" : "\\Q", i)) {
                quoting = !quoting;
                i++;
            } else if (quoting) {
                plain += "\\u" + Integer.toHexString(0x10000 + c).substring(1);
            } else {
                plain += c == '\\' && i + 1 < regex.length() ? "\\" + regex.charAt(++i) : String.valueOf(c);
            }
        }
        return plain;
    }

    private Term alternatives() {
        Term term = Terms.empty();
        boolean mayBeEmpty = true;
        while (at < regex.length() && !sees("|") && !sees(")")) {
            term = Terms.sequence(term, piece());
            mayBeEmpty &= nullable;
        }
        nullable = false;
        if (skip("|")) {
            choices++;
            term = Terms.either(term, alternatives());
        }
        nullable |= mayBeEmpty;
        return term;
    }

    private Term piece() {
        int groupsBefore = groupCount + (sees("(") && (!sees("(?") || sees("(?<")) ? 1 : 0);
        int choicesBefore = choices;
        int lineBreaksBefore = lineBreaks;
        Term atom = atom();
        int least = sees("+") ? 1 : 0;
        int most = sees("?") ? 1 : Terms.UNBOUNDED;
        if (skip("{")) {
            least = number();
            most = !skip(",") ? least : sees("}") ? most : number();
            if (!skip("}") || most < least) throw malformed();
        } else if (!skip("*") && !skip("+") && !skip("?")) {
            return atom;
        }
        // Under a quantifier the JDK does not always take `\r\n` apart again.
        if (lineBreaks > lineBreaksBefore) throw unknown();
        boolean possessive = skip("+");
        boolean greedy = possessive || !skip("?");
        boolean hidesCaptures = groupCount > groupsBefore && choices == choicesBefore;
        if (nullable && most != 1 || hidesCaptures || possessive && !(atom instanceof Terms.Single)) throw unknown();
        if (least != most) choices++;
        repetitions++;
        nullable |= least == 0;
        Term repeated = Terms.repeat(atom, least, most, greedy);
        return possessive ? Terms.atomic(repeated) : repeated;
    }

    private Term atom() {
        if (skip("(")) return group();
        nullable = true;
        if (skip("^")) return Terms.anchor(has(Pattern.MULTILINE) ? '^' : 'A');
        if (skip("$")) return Terms.anchor(has(Pattern.MULTILINE) ? '$' : 'Z');
        if (sees("\\b{")) throw unknown();
        if (skip("\\b") || skip("\\B") || skip("\\A") || skip("\\z") || skip("\\Z")) {
            return Terms.anchor(regex.charAt(at - 1));
        }
        if (sees("\\") && peek(1) >= '1' && peek(1) <= '9') {
            at++;
            int group = number();
            if (group > groupCount || has(Pattern.CASE_INSENSITIVE)) throw unknown();
            return Terms.backReference(group);
        }
        nullable = false;
        if (sees("*") || sees("+") || sees("?") || sees("{") && !CharClasses.isDigit(peek(1))) throw malformed();
        if (sees("{")) throw unknown();
        if (skip("\\R")) return lineBreak();
        if (skip("[")) return new Terms.Single(bracketed());
        if (!skip(".")) return new Terms.Single(member(false));
        boolean anything = has(Pattern.DOTALL);
        return new Terms.Single(c -> anything || !Terms.endsLine(c));
    }

    private Term lineBreak() {
        lineBreaks++;
        repetitions++;
        Term pair = Terms.sequence(new Terms.Single(c -> c == '\r'), new Terms.Single(c -> c == '\n'));
        return Terms.either(pair, new Terms.Single(c -> c == 0x0b || c == '\f' || Terms.endsLine(c)));
    }

    private Term group() {
        int outerFlags = flags;
        if (skip("?=") || skip("?!")) return lookAround(false);
        if (skip("?<=") || skip("?<!")) return lookAround(true);
        if (skip("?<")) {
            nameNextGroup();
        } else if (skip("?")) {
            readFlags();
            if (skip(":")) return body(outerFlags);
            if (!skip(")") || "*+?{".indexOf(peek(0)) >= 0) throw unknown();
            nullable = true;
            return Terms.empty();
        }
        int group = ++groupCount;
        return Terms.capture(group, body(outerFlags));
    }

    private Term body(int outerFlags) {
        Term term = alternatives();
        if (!skip(")")) throw malformed();
        flags = outerFlags;
        return term;
    }

    private Term lookAround(boolean behind) {
        boolean wanted = peek(-1) == '=';
        int start = at;
        int groupsBefore = groupCount;
        int choicesBefore = choices;
        int repetitionsBefore = repetitions;
        Term term = body(flags);
        if (groupCount > groupsBefore) throw unknown();
        // The JDK refuses some of these, for want of a longest match.
        if (behind && (repetitions > repetitionsBefore || refersBack(start))) throw unknown();
        choices = choicesBefore;
        nullable = true;
        return behind ? Terms.lookBehind(term, wanted) : Terms.lookAhead(term, wanted);
    }

    private boolean refersBack(int start) {
        for (int i = start; i + 1 < at; i++) {
            if (regex.charAt(i) == '\\' && CharClasses.isDigit(regex.charAt(++i))) return true;
        }
        return false;
    }

    private void nameNextGroup() {
        int start = at;
        while (CharClasses.isLetter(peek(0)) || at > start && CharClasses.isDigit(peek(0))) at++;
        String name = "<" + regex.substring(start, at) + ">";
        if (at == start || !skip(">") || names.contains(name)) throw malformed();
        names += name + (char) (0x100 + groupCount + 1);
    }

    private void readFlags() {
        boolean setting = true;
        while (!sees(":") && !sees(")")) {
            if (setting && skip("-")) {
                setting = false;
                continue;
            }
            int flag = sees("i") ? Pattern.CASE_INSENSITIVE : sees("m") ? Pattern.MULTILINE : Pattern.DOTALL;
            if (!skip("i") && !skip("m") && !skip("s")) throw unknown();
            flags = setting ? flags | flag : flags & ~flag;
        }
    }

    /** After `[`. */
    private IntPredicate bracketed() {
        boolean negated = skip("^");
        IntPredicate members = null;
        while (members == null || !skip("]")) {
            if (at == regex.length()) throw malformed();
            if (members != null && !negated && skip("&&[")) {
                members = members.and(bracketed());
                if (!sees("]")) throw unknown();
            } else {
                if (sees("&&")) throw unknown();
                IntPredicate more = skip("[") ? bracketed() : member(true);
                members = members == null ? more : members.or(more);
            }
        }
        return negated ? members.negate() : members;
    }

    /** A character, a named class or, within brackets, a range. */
    private IntPredicate member(boolean inBrackets) {
        if (skip("\\p{") || skip("\\P{")) return property(peek(-2) == 'P');
        IntPredicate named = sees("\\") && peek(1) >= 0 ? CharClasses.ofEscape((char) peek(1)) : null;
        if (named != null) {
            at += 2;
            return named;
        }
        int first = character();
        int last = first;
        if (inBrackets && peek(1) != ']' && peek(1) != '[' && skip("-")) last = character();
        if (last < first) throw malformed();
        return CharClasses.range(first, last, has(Pattern.CASE_INSENSITIVE));
    }

    private IntPredicate property(boolean negated) {
        int end = regex.indexOf('}', at);
        IntPredicate named = end < 0 ? null : CharClasses.named(regex.substring(at, end));
        if (named == null || has(Pattern.CASE_INSENSITIVE)) throw unknown();
        at = end + 1;
        return negated ? named.negate() : named;
    }

    private int character() {
        boolean escaped = skip("\\");
        if (at == regex.length()) throw malformed();
        char c = regex.charAt(at++);
        if (!escaped || !CharClasses.isLetter(c) && !CharClasses.isDigit(c)) return c;
        if ("tnrfae".indexOf(c) >= 0) return "\t\n\r\f\7\33".charAt("tnrfae".indexOf(c));
        if (c != 'x' && c != 'u') throw unknown();
        int code = 0;
        for (int i = c == 'x' ? 2 : 4; i > 0; i--, at++) {
            if (peek(0) >= 0x80 || Character.digit(peek(0), 16) < 0) throw unknown();
            code = 16 * code + Character.digit(peek(0), 16);
        }
        if (Character.isSurrogate((char) code)) throw unknown();
        return code;
    }

    private int number() {
        int start = at;
        while (CharClasses.isDigit(peek(0))) at++;
        if (at == start) throw malformed();
        if (at - start > 8) throw unknown();
        return Integer.parseInt(regex.substring(start, at));
    }

    private boolean has(int flag) { return (flags & flag) != 0; }
    private int peek(int ahead) { return at + ahead < regex.length() ? regex.charAt(at + ahead) : -1; }
    private boolean sees(String text) { return regex.startsWith(text, at); }

    private boolean skip(String text) {
        if (!sees(text)) return false;
        at += text.length();
        return true;
    }

    private static RuntimeException malformed() { return Checks.unworded(new PatternSyntaxException(null, null, -1)); }
    private static Error unknown() { return Native.unsupported("this kind of regular expression has no model"); }
}

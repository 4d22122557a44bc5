package java.util.regex;

import java.util.function.Function;
import java.util.stream.Stream;
import jhorn.internal.Checks;
import jhorn.internal.Faults;
import jhorn.internal.Native;
import jhorn.internal.regex.Subject;

public final class Matcher implements MatchResult {
    private final Pattern pattern;
    private final Subject subject;
    /** Of the last match; the start is -1 if the last attempt failed. */
    private int start = -1;
    private int end;
    private int appended;
    private int changes;

    Matcher(Pattern pattern, String text) {
        this.pattern = pattern;
        subject = new Subject(text, pattern.parsed.groupCount);
    }

    public static String quoteReplacement(String text) { return text.replace("\\", "\\\\").replace("$", "\\$"); }

    public Pattern pattern() { return pattern; }
    public boolean matches() { return attempt(0, true); }
    public boolean lookingAt() { return attempt(0, false); }
    public int groupCount() { return pattern.parsed.groupCount; }
    public int start() { return start(0); }
    public int end() { return end(0); }
    public int start(int group) { return subject.groups[2 * checked(group)]; }
    public int end(int group) { return subject.groups[2 * checked(group) + 1]; }
    public String group() { return group(0); }
    public String replaceAll(String replacement) { return replace(replacement, true); }

    public String group(int group) {
        return start(group) < 0 ? null : subject.text.substring(start(group), end(group));
    }

    public String replaceFirst(String replacement) {
        if (replacement == null) throw new NullPointerException("replacement");
        return replace(replacement, false);
    }

    public String group(String name) {
        if (name == null) throw new NullPointerException("Group name");
        checked(0);
        return group(numberOf(name, "<", ">"));
    }

    public Matcher reset() {
        start = -1;
        end = 0;
        appended = 0;
        changes++;
        return this;
    }

    public boolean find() {
        if (end != start) return search(end);
        if (end < subject.text.length()) return search(end + 1);
        // The JDK still reports the empty match before, with no groups.
        for (int i = 0; i < subject.groups.length; i++) subject.groups[i] = -1;
        return false;
    }

    public boolean find(int from) {
        if (from < 0 || from > subject.text.length()) throw new IndexOutOfBoundsException("Illegal start index");
        return reset().search(from);
    }

    public String replaceAll(Function<MatchResult, String> replacer) {
        Faults.rejectNull(replacer);
        if (!reset().find()) return subject.text;
        String result = "";
        do {
            int before = changes;
            String replacement = replacer.apply(this);
            checkUnchanged(before);
            result += upToReplacement(replacement);
        } while (find());
        return result + subject.text.substring(appended);
    }

    public MatchResult toMatchResult() {
        Matcher copy = new Matcher(pattern, subject.text);
        copy.start = start;
        for (int i = 0; i < subject.groups.length; i++) copy.subject.groups[i] = subject.groups[i];
        return new Snapshot(copy);
    }

    public Stream<MatchResult> results() {
        int[] seen = {-1};
        return Stream.<MatchResult>generate(() -> {
            if (seen[0] >= 0) checkUnchanged(seen[0]);
            MatchResult next = find() ? toMatchResult() : null;
            seen[0] = changes;
            return next;
        }).takeWhile(result -> result != null);
    }

    public Matcher appendReplacement(StringBuilder target, String replacement) {
        target.append(upToReplacement(replacement));
        return this;
    }

    public Matcher appendReplacement(StringBuffer target, String replacement) {
        target.append(upToReplacement(replacement));
        return this;
    }

    public StringBuilder appendTail(StringBuilder target) { return target.append(subject.text.substring(appended)); }
    public StringBuffer appendTail(StringBuffer target) { return target.append(subject.text.substring(appended)); }

    private void checkUnchanged(int before) {
        if (changes != before) throw Native.unsupported("changing a Matcher from its own callback has no model");
    }

    private boolean search(int from) {
        for (int at = from; at <= subject.text.length(); at++) {
            if (attempt(at, false)) return true;
        }
        return false;
    }

    private boolean attempt(int at, boolean whole) {
        changes++;
        boolean found = subject.matchAt(pattern.parsed.pattern, at, whole);
        start = subject.groups[0];
        if (found) end = subject.groups[1];
        return found;
    }

    private int checked(int group) {
        if (start < 0) throw new IllegalStateException("No match found");
        if (group < 0 || group > groupCount()) throw new IndexOutOfBoundsException("No group " + group);
        return group;
    }

    private int numberOf(String name, String open, String close) {
        int found = name.contains(">") ? -1 : pattern.parsed.names.indexOf("<" + name + ">");
        if (found < 0) throw new IllegalArgumentException("No group with name " + open + name + close);
        return pattern.parsed.names.charAt(found + name.length() + 2) - 0x100;
    }

    private String replace(String replacement, boolean all) {
        if (!reset().find()) return subject.text;
        String result = "";
        do result += upToReplacement(replacement);
        while (all && find());
        return result + subject.text.substring(appended);
    }

    private String upToReplacement(String replacement) {
        checked(0);
        String text = subject.text.substring(appended, start);
        for (int at = 0; at < replacement.length();) {
            char c = replacement.charAt(at++);
            if (c == '$') {
                int stop = endOfReference(replacement, at);
                String captured = replacement.charAt(at) == '{'
                        ? group(numberOf(replacement.substring(at + 1, stop - 1), "{", "}"))
                        : group(Integer.parseInt(replacement.substring(at, stop)));
                if (captured != null) text += captured;
                at = stop;
            } else if (c != '\\') {
                text += c;
            } else if (at < replacement.length()) {
                text += replacement.charAt(at++);
            } else {
                throw new IllegalArgumentException("character to be escaped is missing");
            }
        }
        appended = end;
        changes++;
        return text;
    }

    /** After `$`. A number takes as many digits as still name a group. */
    private int endOfReference(String replacement, int at) {
        if (at == replacement.length()) {
            throw new IllegalArgumentException("Illegal group reference: group index is missing");
        }
        if (replacement.charAt(at) == '{') {
            int close = replacement.indexOf('}', at);
            if (close >= 0 && pattern.parsed.names.contains("<" + replacement.substring(at + 1, close) + ">")) {
                return close + 1;
            }
            throw Checks.unworded(new IllegalArgumentException());
        }
        int group = replacement.charAt(at++) - '0';
        if (group < 0 || group > 9) throw new IllegalArgumentException("Illegal group reference");
        for (; at < replacement.length(); at++) {
            int digit = replacement.charAt(at) - '0';
            group = 10 * group + digit;
            if (digit < 0 || digit > 9 || group > groupCount()) break;
        }
        return at;
    }

    private static final class Snapshot implements MatchResult {
        private final Matcher frozen;

        Snapshot(Matcher frozen) { this.frozen = frozen; }

        public int groupCount() { return frozen.groupCount(); }
        public int start() { return frozen.start(); }
        public int end() { return frozen.end(); }
        public String group() { return frozen.group(); }
        public int start(int group) { return frozen.start(group); }
        public int end(int group) { return frozen.end(group); }
        public String group(int group) { return frozen.group(group); }
    }
}

package java.lang;

import java.io.Serializable;
import jhorn.internal.Checks;
import jhorn.internal.Native;

public class Throwable implements Serializable {
    // Unless the kind is zero, Checks words the message from these when someone reads it.
    public int $messageKind;
    public int $first;
    public int $second;

    private final String message;
    private String worded;
    private Throwable cause;
    private boolean causeIsSet;
    private boolean dropsSuppressed;
    private Throwable[] suppressed;

    public Throwable() { this((String) null); }

    public Throwable(String message) {
        fillInStackTrace();
        this.message = message;
    }

    public Throwable(String message, Throwable cause) { this(message, cause, true, true); }

    public Throwable(Throwable cause) {
        fillInStackTrace();
        if (cause != null && cause.$messageKind == Checks.UNKNOWN) $messageKind = Checks.UNKNOWN;
        message = cause == null || $messageKind != 0 ? null : cause.toString();
        this.cause = cause;
        causeIsSet = true;
    }

    protected Throwable(String message, Throwable cause, boolean suppresses, boolean hasTrace) {
        if (hasTrace) fillInStackTrace();
        this.message = message;
        this.cause = cause;
        causeIsSet = true;
        dropsSuppressed = !suppresses;
    }

    public String getLocalizedMessage() { return getMessage(); }
    public Throwable getCause() { return cause; }
    public Throwable fillInStackTrace() { return this; }

    public String getMessage() {
        if ($messageKind == 0) return message;
        if (worded == null) worded = Checks.message($messageKind, $first, $second);
        return worded;
    }

    public Throwable initCause(Throwable cause) {
        if (causeIsSet) {
            String text = cause == null ? "a null" : cause.toString();
            throw new IllegalStateException("Can't overwrite cause with " + text, this);
        }
        if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
        this.cause = cause;
        causeIsSet = true;
        return this;
    }

    public String toString() {
        String name = Native.className(Native.classOf(this));
        String text = getLocalizedMessage();
        return text == null ? Native.intern(name) : name + ": " + text;
    }

    public final void addSuppressed(Throwable other) {
        if (other == this) throw new IllegalArgumentException("Self-suppression not permitted", other);
        if (other == null) throw new NullPointerException("Cannot suppress a null exception.");
        if (dropsSuppressed) return;
        Throwable[] grown = copySuppressed(1);
        grown[grown.length - 1] = other;
        suppressed = grown;
    }

    public final Throwable[] getSuppressed() { return copySuppressed(0); }

    /** Runs the user's code that the JVM would run, but prints no frames: standard error is never read back. */
    public void printStackTrace() {
        printHeading("");
        if (suppressed != null || getCause() != null) printRelated(new Printed(this, null));
    }

    private void printHeading(String caption) {
        boolean known = $messageKind != Checks.UNKNOWN;
        Native.print(2, caption + (known ? toString() : Native.className(Native.classOf(this))) + "\n");
    }

    private Printed printRelated(Printed printed) {
        for (Throwable other : getSuppressed()) printed = other.printEnclosed("\tSuppressed: ", printed);
        Throwable reason = getCause();
        return reason == null ? printed : reason.printEnclosed("Caused by: ", printed);
    }

    private Printed printEnclosed(String caption, Printed printed) {
        printHeading(caption);
        for (Printed seen = printed; seen != null; seen = seen.earlier) {
            if (seen.throwable == this) return printed;
        }
        return printRelated(new Printed(this, printed));
    }

    private Throwable[] copySuppressed(int room) {
        int count = suppressed == null ? 0 : suppressed.length;
        Throwable[] copy = new Throwable[count + room];
        for (int i = 0; i < count; i++) copy[i] = suppressed[i];
        return copy;
    }

    /** The exceptions printed so far; causes may form a cycle. */
    private static final class Printed {
        final Throwable throwable;
        final Printed earlier;

        Printed(Throwable throwable, Printed earlier) {
            this.throwable = throwable;
            this.earlier = earlier;
        }
    }
}

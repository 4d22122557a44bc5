import java.util.*;

/** Paths that need a value to be of a case that does not exist. */
public class ClosedCases {
    enum Side { LEFT, RIGHT }
    enum Tone { LOW, MIDDLE, HIGH }
    sealed interface Figure permits Round, Angular {}
    record Round() implements Figure {}
    sealed interface Angular extends Figure permits Square, Kite {}
    record Square() implements Angular {}
    record Kite() implements Angular {}
    static sealed class Plain permits Fancy {}
    static final class Fancy extends Plain {}

    static int enumA(Tone tone) {
        String name = tone == Tone.LOW ? "low" : tone == Tone.HIGH ? "high" : null;
        return name.length(); // report: null-dereference
    }
    static int enumB(Side side) {
        String name = side == Side.LEFT ? "left" : side == Side.RIGHT ? "right" : null;
        return name.length();
    }

    static int sealedA(Figure f) {
        String name = f instanceof Round ? "round" : f instanceof Square ? "square" : null;
        return name.length(); // report: null-dereference
    }
    static int sealedB(Figure f) {
        String name = f instanceof Round ? "round" : f instanceof Square ? "square" : f instanceof Kite ? "kite" : null;
        return name.length();
    }
    static int narrowedB(Object o) {
        if (!(o instanceof Angular)) return 0;
        String name = o instanceof Square ? "square" : o instanceof Kite ? "kite" : null;
        return name.length();
    }
    static int concreteA(Plain p) {
        String name = p instanceof Fancy ? "fancy" : null;
        return name.length(); // report: null-dereference
    }

    static int partsA(String line) {
        String last = null;
        for (String part : line.split(",", 0)) last = part;
        return last.length(); // report: null-dereference
    }
    static int partsB(String line) {
        String last = null;
        for (String part : line.split(",", -1)) last = part;
        return last.length();
    }

    static int keyA() {
        Map<String, String> notes = new HashMap<>();
        notes.put("a", null);
        String found = notes.containsKey("b") ? "" : null;
        return found.length(); // report: null-dereference
    }
    static int keyB() {
        Map<String, String> notes = new HashMap<>();
        notes.put("a", null);
        String found = notes.containsKey("a") ? "" : null;
        return found.length();
    }

    static class Single {
        Object copy() { try { return clone(); } catch (CloneNotSupportedException e) { return null; } }
    }
    static class Twin implements Cloneable {
        Object copy() { try { return clone(); } catch (CloneNotSupportedException e) { return null; } }
    }
    static int copyA(Single one) { return one.copy().hashCode(); } // report: null-dereference
    static int copyB(Twin one) { return one.copy().hashCode(); }

    static int boxesB() {
        Integer one = 1, other = 1;
        String found = one == other ? "" : null;
        return found.length();
    }
}

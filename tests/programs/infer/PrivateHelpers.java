/** A fault in a private method counts only if one of its callers can lead there. */
public class PrivateHelpers {
    static class Tool { int uses; }

    private static int usesA(int size) {
        Tool tool = null;
        if (size == 1 || size == 2) tool = new Tool();
        return tool.uses; // report: null-dereference
    }
    static int openA(int size) { return size < 1 || size > 3 ? 0 : usesA(size); }

    private static int usesB(int size) {
        Tool tool = null;
        if (size == 1 || size == 2) tool = new Tool();
        return tool.uses;
    }
    static int openB(int size) { return size < 1 || size > 2 ? 0 : usesB(size); }
    static int smallB() { return usesB(1); }

    private static int lastA(Tool[] tools) {
        Tool last = null;
        for (Tool tool : tools) last = tool;
        return last.uses; // report: null-dereference
    }
    private static int relayA(Tool[] tools) { return lastA(tools); }
    static int anyA(Tool[] tools) { return relayA(tools); }

    private static int lastB(Tool[] tools) {
        Tool last = null;
        for (Tool tool : tools) last = tool;
        return last.uses;
    }
    private static int relayB(Tool[] tools) { return lastB(tools); }
    static int anyB(Tool[] tools) { return tools.length == 0 ? 0 : relayB(tools); }

    // Only the second of its two ways to fail is taken.
    private static int either(int size) {
        Tool tool = size < 0 ? null : size > 9 ? null : new Tool();
        return tool.uses; // report: null-dereference
    }
    static int large() { return either(10); }

    private static int kindA(Object o) {
        Tool tool = o instanceof String ? new Tool() : null;
        return tool.uses; // report: null-dereference
    }
    static int objectA(Object o) { return kindA(o); }

    private static int kindB(Object o) {
        Tool tool = o instanceof String ? new Tool() : null;
        return tool.uses;
    }
    static int objectB(Object o) { return o instanceof String ? kindB(o) : 0; }

    private static int uncalled(boolean makes) {
        Tool tool = makes ? new Tool() : null;
        return tool.uses; // report: null-dereference
    }

    private static int referenced(int size) {
        Tool tool = size > 0 ? new Tool() : null;
        return tool.uses; // report: null-dereference
    }
    static int one() { return referenced(1); }
    static java.util.function.IntUnaryOperator handOut() { return PrivateHelpers::referenced; }
}

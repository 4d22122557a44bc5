// expect: safe
import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

public class UndoEditorSafe {
    private final Stack<String> undo = new Stack<>();
    private final LinkedList<String> redo = new LinkedList<>();
    private String text = "";

    void type(char c) {
        if (text.length() >= 5) return;
        undo.push(text);
        redo.clear();
        text += c;
    }

    void undo() {
        if (undo.isEmpty()) return;
        redo.addFirst(text);
        text = undo.pop();
    }

    void redo() {
        String next = redo.poll();
        if (next == null) return;
        undo.push(text);
        text = next;
    }

    public static void main(String[] args) {
        var editor = new UndoEditorSafe();
        while (Verifier.nondetBoolean()) {
            int action = Verifier.nondetInt();
            if (action == 0) editor.undo();
            else if (action == 1) editor.redo();
            else editor.type((char) action);
            assert editor.text.length() <= 5;
        }
    }
}

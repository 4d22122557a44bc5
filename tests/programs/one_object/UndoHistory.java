// expect: safe

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

public class UndoHistory {
    private final List<String> states = new ArrayList<>();
    private int cursor;

    public UndoHistory(String initial) {
        states.add(Objects.requireNonNull(initial));
    }

    public void edit(String text) {
        while (states.size() > cursor + 1) states.remove(states.size() - 1);
        states.add(text);
        cursor++;
    }

    public String undo() {
        if (cursor > 0) cursor--;
        return states.get(cursor);
    }

    public String redo() {
        if (cursor + 1 < states.size()) cursor++;
        return states.get(cursor);
    }
}

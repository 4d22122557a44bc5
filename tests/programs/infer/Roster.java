/** What OtherFiles calls. */
public class Roster {
    static class Member { int id; String name; Member next; }

    Member captain;
    Member first;
    boolean isQuiet;
    boolean isClosed;

    String captainName() { return captain == null ? null : captain.name; }
    String motto() { return captain == null ? null : "onward"; }

    Member find(int id) {
        for (Member m = first; m != null; m = m.next) if (m.id == id) return m;
        return null;
    }

    void copyInto(Member[] all) {
        int i = 0;
        if (!isClosed) for (Member m = first; m != null; m = m.next) all[i++] = m;
    }

    void announce(String text) { if (!isQuiet) System.out.println(text.trim()); }

    void rename(String name) {
        if (isClosed) throw new IllegalStateException();
        captain.name = name.trim();
    }
}

// expect: unsafe

/** The client uses the member classes of a superclass. One that no client can build forfeits no proof. */
public class InheritedMemberWithBug extends InheritedMemberWithBugBase {}

class InheritedMemberWithBugBase {
    private static int level;

    static class Reset {
        static void run() { level = -1; }
    }

    static class Node {
        final Node next;

        Node(Node next) { this.next = next; }
    }

    public void check() { assert level >= 0; }
}

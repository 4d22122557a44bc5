package jhorn;

import jhorn.internal.Native;

/** The heap properties, as runs see them. Proofs treat the calls as questions to the shape analysis. */
public final class Shape {
    private static final int ABSENT = 0, REFERENCE = 1, INT = 2;

    private Shape() {}

    public static boolean isTree(Object root, String... links) {
        return !reachable(root, links).shared;
    }

    public static boolean isSorted(Object root, String key, String... links) {
        if (links.length != 1 && links.length != 2) throw new IllegalArgumentException("need one or two links");
        if (reachable(root, links).shared) return false;
        Entry pending = null;
        long last = Long.MIN_VALUE;
        Object node = root;
        while (node != null || pending != null) {
            for (; node != null; node = links.length == 2 ? follow(node, links[0]) : null)
                pending = new Entry(node, pending);
            int value = keyOf(pending.node, key);
            if (value <= last) return false;
            last = value;
            node = follow(pending.node, links[links.length - 1]);
            pending = pending.next;
        }
        return true;
    }

    public static long size(Object root, String... links) {
        long count = 0;
        for (Entry entry = reachable(root, links).first; entry != null; entry = entry.next) count++;
        return count;
    }

    public static boolean contains(Object root, int value, String key, String... links) {
        for (Entry entry = reachable(root, links).first; entry != null; entry = entry.next)
            if (keyOf(entry.node, key) == value) return true;
        return false;
    }

    public static Snapshot snapshot(Object root, String... fields) {
        Snapshot snapshot = new Snapshot();
        for (Entry entry = reachable(root, fields).first; entry != null; entry = entry.next)
            for (String name : fields) snapshot.cells = new Cell(entry.node, name, snapshot.cells);
        return snapshot;
    }

    public static final class Snapshot {
        private Cell cells;

        private Snapshot() {}

        public boolean unchanged() {
            for (Cell cell = cells; cell != null; cell = cell.next)
                if (follow(cell.node, cell.name) != cell.reference || bitsOf(cell.node, cell.name) != cell.bits)
                    return false;
            return true;
        }
    }

    private static final class Cell {
        final Object node;
        final String name;
        final Object reference;
        final long bits;
        final Cell next;

        Cell(Object node, String name, Cell next) {
            this.node = node;
            this.name = name;
            this.reference = follow(node, name);
            this.bits = bitsOf(node, name);
            this.next = next;
        }
    }

    private static final class Entry {
        final Object node;
        Entry next;

        Entry(Object node, Entry next) {
            this.node = node;
            this.next = next;
        }
    }

    private static final class Nodes {
        Entry first;
        /** Whether some link leads to a node that was reached before. */
        boolean shared;
    }

    /** A list in place of a set, because an identity hash would be one more input. */
    private static Nodes reachable(Object root, String[] links) {
        Nodes nodes = new Nodes();
        if (root != null) nodes.first = new Entry(root, null);
        for (Entry entry = nodes.first; entry != null; entry = entry.next)
            for (String link : links) {
                Object next = follow(entry.node, link);
                if (next == null) continue;
                Entry known = nodes.first;
                while (known.node != next && known.next != null) known = known.next;
                if (known.node == next) nodes.shared = true;
                else known.next = new Entry(next, null);
            }
        return nodes;
    }

    private static Object follow(Object node, String name) {
        return kindOf(node, name) == REFERENCE ? Native.referenceField(node, name) : null;
    }

    private static long bitsOf(Object node, String name) {
        return kindOf(node, name) == REFERENCE ? 0 : Native.primitiveField(node, name);
    }

    private static int keyOf(Object node, String name) {
        if (kindOf(node, name) != INT) throw Native.unsupported("jhorn.Shape has no model for a key that is no int");
        return (int) Native.primitiveField(node, name);
    }

    private static int kindOf(Object node, String name) {
        int kind = name == null ? ABSENT : Native.fieldKind(node, name);
        if (kind == ABSENT) throw Native.unsupported("jhorn.Shape was given a field that the object does not have");
        return kind;
    }
}

import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Nulls that come up from callees, and tests that rule them out. */
public class ReturnedNulls {
    static class Node {
        int key;
        Node next;
        Node left, right;
        String label;
    }

    static Node find(Node node, int key) {
        while (node != null && node.key != key) node = node.next;
        return node;
    }

    static Node search(Node tree, int key) {
        if (tree == null) return null;
        if (key == tree.key) return tree;
        return search(key < tree.key ? tree.left : tree.right, key);
    }

    static Node lookUp(Node head) {
        return find(head, 7);
    }

    static int foundA(Node head) {
        return find(head, 1).key; // report: null-dereference
    }

    static int foundB(Node head) {
        Node node = find(head, 1);
        return node == null ? 0 : node.key;
    }

    static int foundC() {
        Node head = new Node();
        head.next = new Node();
        head.next.key = 1;
        return find(head, 1).key;
    }

    static int searchedA(Node tree) {
        return search(tree, 1).key; // report: null-dereference
    }

    static int searchedB() {
        Node tree = new Node();
        tree.right = new Node();
        tree.right.key = 5;
        return search(tree, 5).key;
    }

    static int wrappedA(Node head) {
        return lookUp(head).key; // report: null-dereference
    }

    static boolean isMissing(Node node) {
        return node == null;
    }

    static void check(Node node) {
        if (node == null) throw new IllegalArgumentException();
    }

    static int guardedA(Node head) {
        Node node = find(head, 1);
        if (isMissing(node)) return node.key; // report: null-dereference
        return 0;
    }

    static int guardedB(Node head) {
        Node node = find(head, 1);
        if (isMissing(node)) return 0;
        return node.key;
    }

    static int guardedC(Node head) {
        Node node = find(head, 1);
        check(node);
        return node.key;
    }

    static int guardedD(Node head) {
        Node node = find(head, 1);
        return Objects.nonNull(node) && node instanceof Node ? node.key : 0;
    }

    static int flagA(int n) {
        Node node = n > 0 ? new Node() : null;
        return n >= 0 ? node.key : 0; // report: null-dereference
    }

    static int flagB(int n) {
        Node node = n > 0 ? new Node() : null;
        boolean isBig = n > 10;
        return isBig ? node.key : 0;
    }

    static int testedA(Node node) {
        if (node == null) System.out.println("none");
        return node.key; // report: null-dereference
    }

    static int lengthOrZero(Node node) {
        return node == null ? 0 : node.key;
    }

    static int testedB(Node node) {
        return lengthOrZero(node) + node.key;
    }

    static int textA(Node node) {
        node.label = null;
        return node.label.length(); // report: null-dereference
    }

    static int textB(Node node) {
        node.label = null;
        return "x".equals(node.label) ? node.label.length() : ("" + node.label).length();
    }

    static int elementsA() {
        Node[] nodes = new Node[3];
        nodes[0] = new Node();
        return nodes[1].key; // report: null-dereference
    }

    static int elementsB(int n) {
        Node[] nodes = new Node[n];
        for (int i = 0; i < n; i++) nodes[i] = new Node();
        return nodes[0].key;
    }

    static int elementsC() {
        Node[] nodes = new Node[40];
        for (int i = 0; i < nodes.length; i++) nodes[i] = new Node();
        int sum = 0;
        for (Node node : nodes) sum += node.key;
        return sum;
    }

    static int lastA(List<Node> nodes) {
        Node last = null;
        for (Node node : nodes) last = node;
        return last.key; // report: null-dereference
    }

    static int lastB(List<Node> nodes) {
        if (nodes.isEmpty()) return 0;
        Node last = null;
        for (Node node : nodes) last = node;
        return last.key;
    }

    static int keyedA(Map<String, Node> nodes, String name) {
        if (nodes.containsKey(name)) return 0;
        return nodes.get(name).key; // report: null-dereference
    }

    static int keyedB(Map<String, Node> nodes, String name) {
        if (!nodes.containsKey(name)) nodes.put(name, new Node());
        return nodes.get(name).key;
    }

    static void mayFail(int n) throws Exception {
        if (n < 0) throw new Exception();
    }

    static int caughtA(int n) {
        Node node = null;
        try {
            mayFail(n);
            node = new Node();
        } catch (Exception e) {
            n = 0;
        }
        return node.key; // report: null-dereference
    }

    static int caughtB(int n) {
        Node node = null;
        try {
            mayFail(n);
            node = new Node();
        } catch (Exception e) {
            return 0;
        }
        return node.key;
    }

    static boolean isEven(Node node, int n) {
        return n == 0 ? node.key == 0 : isOdd(node, n - 1);
    }

    static boolean isOdd(Node node, int n) {
        return n != 0 && isEven(node, n - 1);
    }

    static boolean mutualA() {
        return isEven(null, 2); // report: null-dereference
    }

    static boolean mutualB() {
        return isEven(null, 1);
    }

    static int longLoopA() {
        Node node = null;
        for (int i = 0; i < 100000; i++) {
            if (i == 100000) node = new Node();
        }
        return node.key; // report: null-dereference
    }

    static int longLoopB() {
        Node node = null;
        for (int i = 0; i < 100000; i++) {
            if (i == 99999) node = new Node();
        }
        return node.key;
    }

    static Node shared;

    static void reset() {
        shared = null;
    }

    static int staticA() {
        reset();
        return shared.key; // report: null-dereference
    }

    static int staticB() {
        reset();
        shared = new Node();
        return shared.key;
    }

    static void clearLabels(Node node) {
        for (; node != null; node = node.next) node.label = null;
    }

    static void fillLabels(Node node) {
        for (; node != null; node = node.next) node.label = "";
    }

    static int labelsA() {
        Node head = new Node();
        head.next = new Node();
        head.next.label = "b";
        clearLabels(head);
        return head.next.label.length(); // report: null-dereference
    }

    static int labelsB() {
        Node head = null;
        for (int i = 0; i < 7; i++) {
            Node node = new Node();
            node.next = head;
            head = node;
        }
        fillLabels(head);
        return head.next.next.next.next.next.next.label.length();
    }
}

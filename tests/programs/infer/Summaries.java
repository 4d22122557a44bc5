// output: otherwise requires node.next*.data != null
// output: otherwise requires tree.(left|right)*.data != null
// output: otherwise requires node is a list over next
// output: ensures result is a node of node.next*
// output: writes node.next*.key
// output: frame node.next, node.data
// output: ensures this.top is a new Node, this.top.key == key, this.top.next == old(this.top)
// output: requires all != null && all[*] != null
// output: when method == Method.CARD, requires method != null && card != null
/** Loops and recursion over lists, trees and arrays. */
public class Summaries {
    static class Data {
        int value;
    }

    static class Node {
        int key;
        Node next;
        Data data;
    }

    static class Tree {
        int key;
        Tree left, right;
        Data data;
    }

    static class Stack {
        Node top;
        int size;

        void push(int key) {
            Node node = new Node();
            node.key = key;
            node.next = top;
            top = node;
            size++;
        }

        int pop() {
            int key = top.key;
            top = top.next;
            size--;
            return key;
        }

        void append(Node last) {
            if (top == null) {
                top = last;
                return;
            }
            Node node = top;
            while (node.next != null) node = node.next;
            node.next = last;
        }
    }

    static int sum(Node node) {
        int sum = 0;
        for (; node != null; node = node.next) sum += node.data.value;
        return sum;
    }

    static int sum(Tree tree) {
        return tree == null ? 0 : tree.data.value + sum(tree.left) + sum(tree.right);
    }

    static int sum(Data[] all) {
        int sum = 0;
        for (Data data : all) sum += data.value;
        return sum;
    }

    static void clear(Node node) {
        for (; node != null; node = node.next) node.key = 0;
    }

    static Node reverse(Node node) {
        Node reversed = null;
        while (node != null) {
            Node rest = node.next;
            node.next = reversed;
            reversed = node;
            node = rest;
        }
        return reversed;
    }

    static Node copy(Node node) {
        if (node == null) return null;
        Node copy = new Node();
        copy.key = node.key;
        copy.next = copy(node.next);
        return copy;
    }

    static void mirror(Tree tree) {
        if (tree == null) return;
        Tree left = tree.left;
        tree.left = tree.right;
        tree.right = left;
        mirror(tree.left);
        mirror(tree.right);
    }

    static Tree insert(Tree tree, int key) {
        if (tree == null) {
            tree = new Tree();
            tree.key = key;
        } else if (key < tree.key) {
            tree.left = insert(tree.left, key);
        } else {
            tree.right = insert(tree.right, key);
        }
        return tree;
    }

    enum Method { CARD, BANK }

    static void pay(Method method, Data card, Data bank) {
        switch (method) {
            case CARD -> card.value++;
            case BANK -> bank.value--;
        }
    }

    static int poppedA() {
        Stack stack = new Stack();
        stack.push(1);
        return stack.pop() + stack.pop(); // report: null-dereference
    }

    static int poppedB() {
        Stack stack = new Stack();
        stack.push(1);
        stack.append(new Node());
        return stack.pop() + stack.pop();
    }

    static int treeA() {
        return sum(insert(null, 1)); // report: null-dereference
    }

    static int treeB() {
        Tree tree = insert(null, 1);
        tree.data = new Data();
        mirror(tree);
        return sum(tree);
    }

    static int reversedA() {
        Node head = new Node();
        head.next = new Node();
        reverse(head);
        return head.next.key; // report: null-dereference
    }

    static int reversedB() {
        Node head = new Node();
        head.next = new Node();
        return reverse(copy(head)).next.key;
    }
}

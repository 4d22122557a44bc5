import java.util.*;
import java.util.function.*;

public class SearchTree<K extends Comparable<? super K>, V> implements Iterable<K> {
    private class Node {
        final K key;
        V value;
        Node left, right;
        int height = 1;

        Node(K key, V value) {
            this.key = key;
            this.value = value;
            size++;
        }
    }

    private Node root;
    private int size;

    private int height(Node n) { return n == null ? 0 : n.height; }

    private Node update(Node n) {
        n.height = 1 + Math.max(height(n.left), height(n.right));
        return n;
    }

    private Node rotateRight(Node n) {
        Node l = n.left;
        n.left = l.right;
        l.right = update(n);
        return update(l);
    }

    private Node rotateLeft(Node n) {
        Node r = n.right;
        n.right = r.left;
        r.left = update(n);
        return update(r);
    }

    public void put(K key, V value) { root = put(root, key, value); }

    private Node put(Node n, K key, V value) {
        if (n == null) return new Node(key, value);
        int c = key.compareTo(n.key);
        if (c < 0) n.left = put(n.left, key, value);
        else if (c > 0) n.right = put(n.right, key, value);
        else n.value = value;
        int balance = height(n.left) - height(n.right);
        if (balance > 1) {
            if (height(n.left.left) < height(n.left.right)) n.left = rotateLeft(n.left);
            return rotateRight(n);
        }
        if (balance < -1) {
            if (height(n.right.right) < height(n.right.left)) n.right = rotateRight(n.right);
            return rotateLeft(n);
        }
        return update(n);
    }

    public Optional<V> get(K key) {
        for (Node n = root; n != null; ) {
            int c = key.compareTo(n.key);
            if (c == 0) return Optional.of(n.value);
            n = c < 0 ? n.left : n.right;
        }
        return Optional.empty();
    }

    public <R> R fold(R seed, BiFunction<? super R, ? super V, ? extends R> step) {
        R result = seed;
        for (K key : this) result = step.apply(result, get(key).get());
        return result;
    }

    @Override
    public Iterator<K> iterator() {
        return new Iterator<>() {
            private final Stack<Node> stack = new Stack<>();

            { descend(root); }

            private void descend(Node n) { for (; n != null; n = n.left) stack.push(n); }

            @Override
            public boolean hasNext() { return !stack.empty(); }

            @Override
            public K next() {
                if (!hasNext()) throw new NoSuchElementException();
                Node n = stack.pop();
                descend(n.right);
                return n.key;
            }
        };
    }

    public static void main(String[] args) {
        SearchTree<Integer, String> tree = new SearchTree<>();
        for (int i = 1; i <= 40; i++) tree.put(i * 37 % 101, Integer.toHexString(i));
        System.out.println(tree.size + " " + tree.height(tree.root));
        tree.forEach(k -> System.out.print(k + " "));
        System.out.println();
        System.out.println(tree.get(37) + " " + tree.get(0));
        int letters = tree.fold(0, (sum, s) -> sum + s.length());
        System.out.println(letters);
        System.out.println(java.util.stream.StreamSupport.stream(tree.spliterator(), false).filter(k -> k % 2 == 0).count());
        try {
            tree.iterator().remove();
        } catch (UnsupportedOperationException e) {
            System.out.println(e);
        }
    }
}

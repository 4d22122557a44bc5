import java.util.*;
import java.util.stream.*;

public class BalancedTreeLab {
    static class AvlTree<T extends Comparable<? super T>> implements Iterable<T> {
        private class Node {
            final T value;
            Node left;
            Node right;
            int height = 1;

            Node(T value) {
                this.value = value;
            }

            Node updated() {
                height = 1 + Math.max(heightOf(left), heightOf(right));
                return this;
            }

            int tilt() {
                return heightOf(left) - heightOf(right);
            }
        }

        private Node root;

        private int heightOf(Node node) {
            return node == null ? 0 : node.height;
        }

        private Node rotateRight(Node node) {
            Node top = node.left;
            node.left = top.right;
            top.right = node.updated();
            return top.updated();
        }

        private Node rotateLeft(Node node) {
            Node top = node.right;
            node.right = top.left;
            top.left = node.updated();
            return top.updated();
        }

        private Node insert(Node node, T value) {
            if (node == null) {
                return new Node(value);
            }
            int order = value.compareTo(node.value);
            if (order < 0) {
                node.left = insert(node.left, value);
            } else if (order > 0) {
                node.right = insert(node.right, value);
            }
            if (node.tilt() > 1) {
                node.left = node.left.tilt() < 0 ? rotateLeft(node.left) : node.left;
                return rotateRight(node);
            }
            if (node.tilt() < -1) {
                node.right = node.right.tilt() > 0 ? rotateRight(node.right) : node.right;
                return rotateLeft(node);
            }
            return node.updated();
        }

        void add(T value) {
            root = insert(root, value);
            assert Math.abs(root.tilt()) <= 1;
        }

        Stream<T> stream() {
            return StreamSupport.stream(spliterator(), false);
        }

        @Override
        public Iterator<T> iterator() {
            return new Iterator<>() {
                private final Deque<Node> path = new ArrayDeque<>();

                {
                    descend(root);
                }

                private void descend(Node from) {
                    for (Node node = from; node != null; node = node.left) {
                        path.push(node);
                    }
                }

                @Override
                public boolean hasNext() {
                    return !path.isEmpty();
                }

                @Override
                public T next() {
                    Node node = path.pop();
                    descend(node.right);
                    return node.value;
                }
            };
        }
    }

    public static void main(String[] args) {
        AvlTree<Integer> numbers = new AvlTree<>();
        new Random(3).ints(60, 0, 200).forEach(numbers::add);
        System.out.println("height " + numbers.root.height + ", size " + numbers.stream().count());
        System.out.println(numbers.stream().dropWhile(n -> n < 50).takeWhile(n -> n < 120).toList());
        AvlTree<String> words = new AvlTree<>();
        Stream.of("pear fig apple quince fig date banana".split(" ")).forEach(words::add);
        words.forEach(word -> System.out.print(word + " "));
        System.out.println();
        try {
            words.iterator().remove();
        } catch (UnsupportedOperationException e) {
            System.out.println(e);
        }
    }
}

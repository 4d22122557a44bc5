import java.nio.charset.StandardCharsets;
import java.util.*;

public class HuffmanCoding {
    private abstract static class Node {
        private static int created;
        final int serial = created++;
        final int weight;

        Node(int weight) {
            this.weight = weight;
        }
    }

    private static class Leaf extends Node {
        final char symbol;

        Leaf(char symbol, int weight) {
            super(weight);
            this.symbol = symbol;
        }
    }

    private static class Branch extends Node {
        final Node left;
        final Node right;

        Branch(Node left, Node right) {
            super(left.weight + right.weight);
            this.left = left;
            this.right = right;
        }
    }

    private final SortedMap<Character, String> codes = new TreeMap<>();
    private final Node root;

    HuffmanCoding(Map<Character, Integer> frequencies) {
        PriorityQueue<Node> queue = new PriorityQueue<>(
                Comparator.comparingInt((Node n) -> n.weight).thenComparingInt(n -> n.serial));
        frequencies.forEach((symbol, count) -> queue.add(new Leaf(symbol, count)));
        while (queue.size() > 1) {
            queue.add(new Branch(queue.poll(), queue.poll()));
        }
        root = queue.peek();
        assign(root, new StringBuilder());
    }

    private void assign(Node node, StringBuilder prefix) {
        if (node instanceof Leaf leaf) {
            codes.put(leaf.symbol, prefix.toString());
        } else if (node instanceof Branch branch) {
            assign(branch.left, prefix.append('0'));
            prefix.setCharAt(prefix.length() - 1, '1');
            assign(branch.right, prefix);
            prefix.deleteCharAt(prefix.length() - 1);
        }
    }

    BitSet encode(String text) {
        BitSet bits = new BitSet();
        int length = 0;
        for (char symbol : text.toCharArray()) {
            for (char bit : codes.get(symbol).toCharArray()) {
                bits.set(length++, bit == '1');
            }
        }
        return bits;
    }

    String decode(BitSet bits, int symbols) {
        StringBuilder text = new StringBuilder(symbols);
        int index = 0;
        while (text.length() < symbols) {
            Node node = root;
            while (node instanceof Branch branch) {
                node = bits.get(index++) ? branch.right : branch.left;
            }
            text.append(((Leaf) node).symbol);
        }
        return text.toString();
    }

    public static void main(String[] args) {
        String text = "she sells sea shells by the sea shore, and the shells she sells are sea shells";
        Map<Character, Integer> frequencies = new HashMap<>();
        text.chars().forEach(c -> frequencies.merge((char) c, 1, Integer::sum));
        HuffmanCoding coding = new HuffmanCoding(frequencies);
        coding.codes.forEach((c, code) -> System.out.printf("'%c' %3d %s%n", c, frequencies.get(c), code));
        double entropy = 0;
        for (int count : frequencies.values()) {
            double share = (double) count / text.length();
            entropy -= share * Math.log(share) / Math.log(2);
        }
        System.out.printf("Entropy: %.3f bits per symbol%n", entropy);
        byte[] packed = coding.encode(text).toByteArray();
        System.out.println(text.getBytes(StandardCharsets.UTF_8).length + " bytes became " + packed.length);
        System.out.println(HexFormat.of().formatHex(packed));
        String armoured = Base64.getEncoder().encodeToString(packed);
        System.out.println(armoured);
        String restored = coding.decode(BitSet.valueOf(Base64.getDecoder().decode(armoured)), text.length());
        assert restored.equals(text) : "round trip failed";
        System.out.println(restored);
    }
}

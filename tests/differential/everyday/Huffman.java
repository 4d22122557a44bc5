import java.nio.charset.StandardCharsets;
import java.util.*;

public class Huffman {
    static class Node implements Comparable<Node> {
        final char symbol;
        final int weight;
        final Node zero, one;

        Node(char symbol, int weight) { this(symbol, weight, null, null); }

        Node(char symbol, int weight, Node zero, Node one) {
            this.symbol = symbol;
            this.weight = weight;
            this.zero = zero;
            this.one = one;
        }

        public int compareTo(Node o) { return weight - o.weight; }
    }

    static Node build(String text) {
        Map<Character, Integer> counts = new HashMap<>();
        text.chars().forEach(c -> counts.merge((char) c, 1, Integer::sum));
        PriorityQueue<Node> heap = new PriorityQueue<>();
        counts.forEach((c, n) -> heap.add(new Node(c, n)));
        while (heap.size() > 1) {
            Node a = heap.poll(), b = heap.poll();
            heap.add(new Node('\0', a.weight + b.weight, a, b));
        }
        return heap.peek();
    }

    static void codes(Node n, String prefix, Map<Character, String> out) {
        if (n.zero == null) {
            out.put(n.symbol, prefix);
            return;
        }
        codes(n.zero, prefix + 0, out);
        codes(n.one, prefix + 1, out);
    }

    static long checksum(byte[] data) {
        long hash = 0xcbf29ce484222325L;
        for (byte b : data) hash = (hash ^ (b & 0xFF)) * 0x100000001b3L;
        return hash;
    }

    public static void main(String[] args) {
        String text = "she sells sea shells on the sea shore";
        Node root = build(text);
        Map<Character, String> table = new TreeMap<>();
        codes(root, "", table);
        System.out.println(table);
        StringBuilder bits = new StringBuilder();
        for (int i = 0; i < text.length(); i++) bits.append(table.get(text.charAt(i)));
        byte[] packed = new byte[(bits.length() + 7) / 8];
        for (int i = 0; i < bits.length(); i++) if (bits.charAt(i) == '1') packed[i >> 3] |= 0x80 >> (i & 7);
        for (byte b : packed) System.out.printf("%02X", b);
        System.out.println();
        String decoded = "";
        Node n = root;
        for (int i = 0; i < bits.length(); i++) {
            n = (packed[i / 8] << i % 8 & 0x80) == 0 ? n.zero : n.one;
            if (n.zero == null) {
                decoded += n.symbol;
                n = root;
            }
        }
        assert decoded.equals(text) : decoded;
        byte[] raw = text.getBytes(StandardCharsets.UTF_8);
        System.out.println(Long.toHexString(checksum(raw)) + " " + Long.toUnsignedString(checksum(packed)));
        System.out.println(Base64.getEncoder().encodeToString(packed) + " " + new String(raw, 0, 3, StandardCharsets.UTF_8));
    }
}

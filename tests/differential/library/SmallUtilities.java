import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

public class SmallUtilities {
    enum Loud {
        A, B, C;

        static { System.out.println("Loud begins"); }
    }

    public static void main(String[] args) {
        new EnumMap<Loud, Integer>(Loud.class);
        System.out.println("made");
        System.out.println(EnumSet.allOf(Loud.class) + " " + EnumSet.range(Loud.B, Loud.C) + " " + String.class.getEnumConstants());
        System.out.println(int.class + " " + void.class.getName() + " " + List.class + " " + int[].class + " " + long.class.isInstance(1L));
        for (String text : List.of("", "\u00e9", "a", "ab~", "abc?>")) {
            String coded = Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8));
            System.out.println(coded + " " + new String(Base64.getDecoder().decode(coded), StandardCharsets.UTF_8).equals(text));
        }
        for (int spaces : new int[] {2, 0, -1, Integer.MIN_VALUE}) System.out.print("  a\r\n\n b".indent(spaces) + "".indent(spaces));
        Map<String, Integer> counts = new ConcurrentHashMap<>();
        for (String word : "a b a".split(" ")) counts.merge(word, 1, Integer::sum);
        System.out.println(counts.get("a") + " " + counts.compute("b", (key, old) -> null) + " " + counts.size());
        TreeMap<Integer, Integer> tree = new TreeMap<>();
        System.out.println((Function.identity() == Function.identity()) + " " + (tree.descendingMap() == tree.descendingMap()));
    }
}

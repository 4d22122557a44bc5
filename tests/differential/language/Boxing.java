public class Boxing {
    static Integer total = 0;

    static <T> T pollute(Object value) {
        return (T) value;
    }

    public static void main(String[] args) {
        Integer small = 127, alsoSmall = 127, large = 128, alsoLarge = 128;
        System.out.println((small == alsoSmall) + " " + (large == alsoLarge) + " " + (large <= alsoLarge) + " " + (large == 128));
        Integer before = total++;
        total += 5;
        Character letter = 'a';
        letter++;
        Byte tiny = 127;
        tiny++;
        Long[] wide = {1L};
        wide[0] <<= 40;
        double real = small;
        System.out.println(before + " " + total + " " + letter + " " + tiny + " " + wide[0] + " " + real);
        Object mixed = args.length == 0 ? small : Double.valueOf(2);
        System.out.println(mixed + " " + (int) (Object) large + " " + wide[0].equals(1 << 40));

        Object ignored = Boxing.<String>pollute(1);
        try {
            String text = pollute(ignored);
            System.out.println(text);
        } catch (ClassCastException e) {
            System.out.println("polluted");
        }
        Integer nothing = null;
        Integer kept = args.length == 0 ? nothing : small;
        System.out.println(kept);
        kept = args.length == 0 ? nothing : 0;
    }
}

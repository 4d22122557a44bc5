public class EvaluationOrder {
    static int[] cells = new int[3];
    static int shared;
    int field;

    static int say(int value) {
        System.out.print(value + " ");
        return value;
    }

    static <T> T say(String label, T value) {
        System.out.print(label + " ");
        return value;
    }

    static int fail() {
        throw new IllegalStateException();
    }

    static int bump() {
        shared += 10;
        return 1;
    }

    void take(int value) {}

    static void still(int value) {}

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("done");
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getName());
        }
    }

    public static void main(String[] args) {
        int i = 1;
        i = i++ + i++ * --i;
        System.out.println(i);
        i += (i = 3) + i;
        System.out.println(i);
        int[] a = {0, 1, 2, 3};
        int k = 0;
        a[k++] = a[k++] + a[k = 3];
        a[a[1]] = a[1] = 2;
        System.out.println(a[0] + " " + a[1] + " " + a[2] + " " + k);
        int[] old = a;
        a[(a = new int[] {7, 7})[0] - 7] = 9;
        System.out.println(old[0] + " " + a[0]);
        shared += bump();
        System.out.println(shared + " " + bump() + " " + shared);

        int[] none = null;
        EvaluationOrder nobody = null;
        attempt(() -> say("array", none)[say(1)] = say(2));
        attempt(() -> say("array", none)[say(1)] += say(2));
        attempt(() -> cells[say(5)] = say(2));
        attempt(() -> cells[say(5)] += say(2));
        attempt(() -> cells[say(-1)] = fail());
        attempt(() -> none[fail()]++);
        attempt(() -> say("object", nobody).field = say(3));
        attempt(() -> say("object", nobody).field += say(3));
        attempt(() -> say("object", nobody).take(say(4)));
        attempt(() -> say("object", nobody).still(say(4)));
        attempt(() -> say("object", nobody).shared = say(4));
        attempt(() -> say(say(1) / say(0) + say(2)));
        attempt(() -> say(new int[say(-1)][say(2)].length));
        attempt(() -> say(new int[say(0)][say(-2)].length));
        attempt(() -> say(say(0) == 1 && say(1) == 1 || say(2) == 2 ? say(3) : say(4)));
        attempt(() -> say(say(0) == 1 & say(1) == 1 | say(2) > say(3) ? 1 : 0));
    }
}

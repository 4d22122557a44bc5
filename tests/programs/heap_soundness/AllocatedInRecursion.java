// expect: safe
// flags: --engine horn --heap site

/** A site in a recursive method has many objects, though one call starts it. */
public class AllocatedInRecursion {
    static class Box {
        int value;
    }

    static Box first;

    static void descend(int depth) {
        Box box = new Box();
        if (first == null) first = box;
        else assert box != first;
        if (depth > 0) descend(depth - 1);
    }

    public static void main(String[] args) {
        descend(1);
    }
}

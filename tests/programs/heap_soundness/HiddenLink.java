// expect: safe
// flags: --engine horn --heap shape
import jhorn.Shape;

/** A link is named by the class of the object, not by that of the variable. */
public class HiddenLink {
    static class Base {
        Base next;
    }

    static class Derived extends Base {
        Base next;
    }

    public static void main(String[] args) {
        Derived node = new Derived();
        ((Base) node).next = node;
        Base root = node;
        assert Shape.isTree(root, "next");
    }
}

// expect: unsafe
// flags: --engine horn --heap shape
// no-replay: the replay does not bring jhorn.Shape
import jhorn.Shape;

/** A link is named by the class of the object, not by that of the variable. */
public class HiddenLinkWithBug {
    static class Base {
        Base next;
    }

    static class Derived extends Base {
        Base next;
    }

    public static void main(String[] args) {
        Derived node = new Derived();
        node.next = node;
        Base root = node;
        assert Shape.isTree(root, "next");
    }
}

// expect: error
// output: this method overrides java.lang.Object.toString(), so it cannot be less visible
public class LessVisibleOverride {
    private String toString() {
        return "text";
    }

    public static void main(String[] args) {
        Object value = new LessVisibleOverride();
        assert value.toString().equals("text");
    }
}

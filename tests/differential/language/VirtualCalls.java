public class VirtualCalls {
    interface Named {
        default String name() {
            return "named";
        }

        static String of(Named named) {
            return named.name();
        }
    }

    interface Titled extends Named {
        default String name() {
            return "titled " + Named.super.name() + suffix();
        }

        private String suffix() {
            return "!";
        }
    }

    static class Plain implements Named {}

    static class Both extends Plain implements Titled {}

    static class Provider {
        public String name() {
            return "provider";
        }
    }

    static class Inherits extends Provider implements Titled {}

    static class Deep extends Inherits {
        public String name() {
            return "deep " + super.name();
        }
    }

    static class Box<T> {
        Object put(T value) {
            return "box";
        }
    }

    static class TextBox extends Box<String> {
        String put(String value) {
            return "text " + value.length();
        }
    }

    static String pick(Object value) {
        return "object";
    }

    static String pick(String value) {
        return "string";
    }

    static String pick(long value) {
        return "long";
    }

    static String pick(int... values) {
        return "many " + values.length;
    }

    public static void main(String[] args) {
        Named[] all = {new Plain(), new Both(), new Inherits(), new Deep(), new Titled() {}};
        for (Named named : all) System.out.println(Named.of(named));
        System.out.println(pick("a") + pick((Object) "a") + pick('a') + pick() + pick(1, 2) + pick(1.0));

        Object[] objects = {"text", new int[0], new Plain(), 4};
        for (Object object : objects) System.out.println(object.equals(objects[1]) + " " + object.getClass().getName());
        Cloneable array = new int[0];
        System.out.println(array.equals(array));

        Box<String> box = new TextBox();
        System.out.println(box.put("abc"));
        Box raw = box;
        raw.put(1);
    }
}

public class InnerClasses {
    private int level;

    InnerClasses(int level) {
        this.level = level;
    }

    class Inner {
        int level = InnerClasses.this.level + 1;

        class Innermost {
            int total() {
                return level * 10 + InnerClasses.this.level++;
            }
        }
    }

    static class Outside extends Inner {
        Outside(InnerClasses outer) {
            outer.super();
        }
    }

    static abstract class Eager {
        Eager(int size) {
            System.out.println(size + " " + text());
        }

        abstract String text();
    }

    int locals(int captured) {
        class Adder {
            int add(int n) {
                return n == 0 ? captured + level : new Adder().add(n - 1) + 1;
            }
        }
        int other = captured * 2;
        class Doubler extends Adder {
            int add(int n) {
                return super.add(n) + other;
            }
        }
        java.util.function.Supplier<Adder> maker = () -> new Doubler();
        return maker.get().add(2);
    }

    public static void main(String[] args) {
        InnerClasses outer = new InnerClasses(1);
        Inner.Innermost innermost = outer.new Inner().new Innermost();
        System.out.println(innermost.total() + " " + innermost.total() + " " + new Outside(outer).level);
        System.out.println(outer.locals(100));
        String word = args.length + "word";
        var eager = new Eager(3) {
            int extra = word.length();

            String text() {
                return word + extra;
            }
        };
        System.out.println(eager.text() + eager.extra + " " + eager.getClass().getName() + " " + Inner.class.getName());
        outer = null;
        outer.new Inner();
    }
}

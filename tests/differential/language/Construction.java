public class Construction {
    static int say(String text) {
        System.out.println(text);
        return text.length();
    }

    static abstract class Base {
        int base = say("base field");
        String name = "base";

        Base(int size) {
            say("base constructor " + size + " " + describe());
        }

        abstract String describe();

        private String secret() {
            return "base secret";
        }

        String reveal() {
            return secret();
        }
    }

    static class Derived extends Base {
        final int constant = 7;
        int late = 5;
        String name = "derived";

        {
            say("block " + late++);
        }

        Derived() {
            this(say("argument"));
            say("delegating constructor");
        }

        Derived(int size) {
            super(size + 1);
            if (size > 3) return;
            say("small");
        }

        String describe() {
            return constant + " " + late + " " + name + " " + super.name;
        }

        String secret() {
            return "derived secret";
        }
    }

    static class Sheep implements Cloneable {
        int age = 1;
        int[] wool = {1};

        public Sheep clone() throws CloneNotSupportedException {
            return (Sheep) super.clone();
        }
    }

    static class Lamb extends Sheep {
        long weight = 9;
    }

    static class Stone {
        Object copy() throws CloneNotSupportedException {
            return clone();
        }
    }

    public static void main(String[] args) throws Exception {
        Derived derived = new Derived();
        Base base = derived;
        say(base.describe() + " " + base.name + " " + derived.name + " " + base.reveal());
        new Derived(1);
        Sheep lamb = new Lamb();
        Sheep twin = lamb.clone();
        twin.age++;
        twin.wool[0]++;
        say(lamb.age + " " + twin.age + " " + lamb.wool[0] + " " + ((Lamb) twin).weight);
        say((twin.getClass() == lamb.getClass()) + " " + (twin.getClass() != Sheep.class));
        new Stone().copy();
    }
}

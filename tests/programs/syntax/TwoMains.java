// expect: error
// output: choose one with --entry TwoMains
public class TwoMains {
    public static void main(String[] args) {}
}

class SecondMain {
    public static void main(String[] args) {}
}

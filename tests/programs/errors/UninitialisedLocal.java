// expect: error
// output: variable x might not have been initialised
public class UninitialisedLocal {
    public static void main(String[] args) {
        int x;
        if (args.length > 0) x = 1;
        assert x == 1;
    }
}

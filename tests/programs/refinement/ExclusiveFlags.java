// expect: safe
// flags: --invariants
// output: ExclusiveFlags: name != null && name.length() == 1 && (!heating || !cooling)
public class ExclusiveFlags {
    private boolean heating, cooling;
    private String name = "x";

    public void tick(int now) {
        heating = now < 20;
        cooling = now > 20;
    }

    public int check() {
        assert !(heating && cooling);
        return name.length();
    }
}

/** Switches on strings, enums and numbers. */
public class Commands {
    static class Job { int cost; }
    enum Mode { OFF(null), SLOW("s"), FAST("f"); final String code; Mode(String c) { code = c; } }
    enum Op { NOP { int run(Job j) { return 0; } }, COST { int run(Job j) { return j.cost; } }; abstract int run(Job j); }
    static Job parse(String s) { switch (s) { case "add": case "sub": return new Job(); default: return null; } }
    static int a1() { return parse("sub").cost; }
    static int a2() { return parse("mul").cost; } // report: null-dereference
    static Object b2() { return parse(null); } // report: null-dereference
    static int exec(String s, Job j) { return switch (s) { case "cost" -> j.cost; default -> 0; }; }
    static int c1() { return exec("help", null); }
    static int c2() { return exec("cost", null); } // report: null-dereference
    static int d1() { return Mode.SLOW.code.length(); }
    static int e1() { return Op.NOP.run(null); }
    static int e2() { return Op.COST.run(null); } // report: null-dereference
    static int f1(Mode m) { Job j = null; switch (m) { case OFF: j = new Job(); break; case SLOW: case FAST: j = new Job(); } return j.cost; }
    static int f2(Mode m) { Job j = null; switch (m) { case OFF: break; case SLOW: case FAST: j = new Job(); } return j.cost; } // report: null-dereference
    static int g1(int k) { Job j = null; switch (k) { case 0: j = null; case 1: j = new Job(); break; default: return 0; } return j.cost; }
    static int g2(int k) { Job j = null; switch (k) { case 0: j = new Job(); case 1: j = null; break; default: return 0; } return j.cost; } // report: null-dereference
    static int h1() { String s = null; return switch (s) { case null -> 0; default -> 1; }; }
    static int h2() { Mode m = null; switch (m) { case OFF: return 0; default: return 1; } } // report: null-dereference
    static Integer i1(boolean b) { Integer n = null; return b ? n : Integer.valueOf(0); }
    static Integer i2(boolean b) { Integer n = null; return b ? n : 0; } // report: null-dereference
    static int byName(String s, Job j) { return s.equals("cost") ? j.cost : 0; }
    static int j1() { return byName("help", null); }
    static int j2() { return byName("cost", null); } // report: null-dereference
    static int k1(String s) { Job j = null; if (s.equals("a")) j = new Job(); return s.equals("a") ? j.cost : 0; }
    static int l1(Mode m) { Job j = m == Mode.OFF ? null : new Job(); switch (m) { case SLOW: case FAST: return j.cost; default: return 0; } }
    static int m1(String s) { Job j = s.isEmpty() ? null : new Job(); return s.length() > 0 ? j.cost : 0; }
}

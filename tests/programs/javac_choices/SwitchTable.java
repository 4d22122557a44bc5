// expect: safe
public class SwitchTable {
    static boolean touched;

    static void neverCalled(SwitchTableOther other) {
        switch (other) { case ONLY: }
    }

    public static void main(String[] args) {
        switch (SwitchTableUsed.ONLY) { case ONLY: }
        assert touched;
    }
}

enum SwitchTableUsed { ONLY }

enum SwitchTableOther {
    ONLY;

    static { SwitchTable.touched = true; }
}

// expect: unsafe
public class SwitchTableWrong {
    static boolean touched;

    static void neverCalled(SwitchTableWrongOther other) {
        switch (other) { case ONLY: }
    }

    public static void main(String[] args) {
        switch (SwitchTableWrongUsed.ONLY) { case ONLY: }
        assert !touched;
    }
}

enum SwitchTableWrongUsed { ONLY }

enum SwitchTableWrongOther {
    ONLY;

    static { SwitchTableWrong.touched = true; }
}

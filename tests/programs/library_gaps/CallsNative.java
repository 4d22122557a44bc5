// expect: unknown
// output: CallsNative.sensor
public class CallsNative {
    static native int sensor();

    public static void main(String[] args) {
        assert sensor() == 0;
    }
}

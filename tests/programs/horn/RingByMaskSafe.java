// expect: safe
// flags: --engine horn

/** The ends go round by a mask and a remainder. */
public class RingByMaskSafe {
    private final byte[] data = new byte[64];
    private int read, write, used;

    public boolean offer(byte b) {
        if (used == 63) return false;
        data[write] = b;
        write = (write + 1) % 64;
        used++;
        return true;
    }

    public int poll() {
        if (read == write) return -1;
        int b = data[read];
        read = (read + 1) & 63;
        used--;
        assert used >= 0;
        return b;
    }
}

// expect: unsafe
// output: SavedOnWindowsWithBug.java:10
// no-replay: javac refuses a byte-order mark
import org.sosy_lab.sv_benchmarks.Verifier;

/** Saved with a byte-order mark, CRLF and tabs. */
public class SavedOnWindowsWithBug {
	public static void main(String[] args) {
		int größe = Verifier.nondetInt();
		if (größe > 5) assert größe > 6;
	}
}

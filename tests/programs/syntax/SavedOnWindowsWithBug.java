// expect: unsafe
// output: SavedOnWindowsWithBug.java:9
import org.sosy_lab.sv_benchmarks.Verifier;

/** Saved with a byte-order mark, CRLF and tabs. */
public class SavedOnWindowsWithBug {
	public static void main(String[] args) {
		int größe = Verifier.nondetInt();
		if (größe > 5) assert größe > 6;
	}
}

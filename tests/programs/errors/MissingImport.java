// expect: error
// output: cannot find class ArrayList; is 'import java.util.ArrayList;' missing?
public class MissingImport {
    public static void main(String[] args) {
        Object list = new ArrayList<String>();
    }
}

// expect: error
// output: SavedAsLatin1.java:4:23: error: the file is not UTF-8
public class SavedAsLatin1 {
    String word = "café";
}

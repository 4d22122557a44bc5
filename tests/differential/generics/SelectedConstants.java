import java.net.HttpURLConnection;

/** A constant that is selected from an object is no constant expression. Those of the JDK need no model. */
public class SelectedConstants {
    static final String SHARED = "s";
    final String own = "o";
    final int code = 66;

    static class Codes {
        static final int OK = HttpURLConnection.HTTP_OK;

        static {
            System.out.println("initialised");
        }
    }

    void print(boolean first) {
        System.out.println((own + "a" == "oa") + " " + (this.own + "a" == "oa"));
        System.out.println((SHARED + "a" == "sa") + " " + (this.SHARED + "a" == "sa"));
        System.out.println(first ? code : 'a');
        System.out.println(first ? this.code : 'a');
        System.out.println(first ? SelectedConstants.this.code : 'a');
    }

    public static void main(String[] args) {
        new SelectedConstants().print(true);
        switch (200) {
            case Codes.OK -> System.out.println("ok");
            default -> System.out.println("other");
        }
        byte small = java.sql.Types.BIT;
        System.out.println(small + " " + java.util.jar.JarFile.MANIFEST_NAME + " " + java.text.CharacterIterator.DONE * 1);
        System.out.println(java.awt.Component.CENTER_ALIGNMENT + " " + java.util.zip.ZipFile.CENSIG);
        System.out.println(javax.xml.XMLConstants.NULL_NS_URI == "");
    }
}

package java.util.regex;

public class PatternSyntaxException extends IllegalArgumentException {
    public PatternSyntaxException(String description, String regex, int index) {}

    public native String getMessage();
}

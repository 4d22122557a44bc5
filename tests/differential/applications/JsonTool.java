import java.util.*;
import java.util.stream.Collectors;

public class JsonTool {
    sealed interface Json {}

    record Text(String value) implements Json {}

    record Num(double value) implements Json {}

    record Items(List<Json> values) implements Json {}

    record Members(Map<String, Json> values) implements Json {}

    enum Literal implements Json { TRUE, FALSE, NULL }

    static class SyntaxException extends Exception {
        SyntaxException(String message, int offset) {
            super("%s at offset %d".formatted(message, offset));
        }
    }

    private final String source;
    private int position;

    JsonTool(String source) {
        this.source = source;
    }

    boolean accept(String token) {
        while (position < source.length() && Character.isWhitespace(source.charAt(position))) {
            position++;
        }
        if (source.startsWith(token, position)) {
            position += token.length();
            return true;
        }
        return false;
    }

    void expect(String token) throws SyntaxException {
        if (!accept(token)) {
            throw new SyntaxException("Expected '" + token + "'", position);
        }
    }

    String string() {
        int end = source.indexOf('"', position);
        String text = source.substring(position, end);
        position = end + 1;
        return text;
    }

    Json value() throws SyntaxException {
        if (accept("\"")) {
            return new Text(string());
        }
        if (accept("[")) {
            List<Json> items = new ArrayList<>();
            do {
                items.add(value());
            } while (accept(","));
            expect("]");
            return new Items(Collections.unmodifiableList(items));
        }
        if (accept("{")) {
            Map<String, Json> members = new LinkedHashMap<>();
            do {
                expect("\"");
                String key = string();
                expect(":");
                members.put(key, value());
            } while (accept(","));
            expect("}");
            return new Members(members);
        }
        for (Literal literal : Literal.values()) {
            if (accept(literal.name().toLowerCase(Locale.ROOT))) {
                return literal;
            }
        }
        int start = position;
        while (position < source.length() && "+-.eE0123456789".indexOf(source.charAt(position)) >= 0) {
            position++;
        }
        try {
            return new Num(Double.parseDouble(source.substring(start, position)));
        } catch (NumberFormatException e) {
            throw new SyntaxException(e.getMessage(), start);
        }
    }

    static String pretty(Json json) {
        return switch (json) {
            case Text(String value) -> '"' + value + '"';
            case Num(double value) when value == Math.rint(value) -> String.valueOf((long) value);
            case Num number -> Double.toString(number.value());
            case Literal literal -> literal.toString().toLowerCase();
            case Items(var values) -> values.stream()
                    .map(JsonTool::pretty)
                    .collect(Collectors.joining(", ", "[", "]"));
            case Members(var values) -> "{\n" + values.entrySet().stream()
                    .map(e -> e.getKey() + ": " + pretty(e.getValue()))
                    .collect(Collectors.joining(",\n"))
                    .indent(2) + "}";
        };
    }

    public static void main(String[] args) {
        String documents = """
                {"name": "probe", "mass": 7.25e2, "orbit": {"e": 0.00067, "stable": true}, "tags": ["a", null]}
                [1, 2, 3
                {"a" 1}
                [1.2.3]
                """;
        documents.lines().forEach(line -> {
            try {
                Json json = new JsonTool(line).value();
                System.out.println(json);
                System.out.println(pretty(json));
            } catch (SyntaxException e) {
                System.out.println("error: " + e.getMessage());
            }
        });
    }
}

import java.util.*;

public class Json {
    private final String text;
    private int at;

    Json(String text) { this.text = text; }

    private char look() {
        while (Character.isWhitespace(text.charAt(at))) at++;
        return text.charAt(at);
    }

    private boolean eat(char c) {
        if (look() != c) return false;
        at++;
        return true;
    }

    Object value() {
        if (eat('{')) {
            Map<String, Object> map = new LinkedHashMap<>();
            while (!eat('}')) {
                String key = (String) value();
                if (!eat(':')) throw new IllegalStateException("colon expected at " + at);
                map.put(key, value());
                eat(',');
            }
            return map;
        }
        if (eat('[')) {
            List<Object> list = new ArrayList<>();
            for (; !eat(']'); eat(',')) list.add(value());
            return list;
        }
        if (eat('"')) return string();
        int start = at;
        while (at < text.length() && ",]} \n".indexOf(text.charAt(at)) < 0) at++;
        String word = text.substring(start, at);
        switch (word) {
            case "null": return null;
            case "true":
            case "false": return Boolean.valueOf(word);
            default:
                if (word.contains(".")) return Double.valueOf(word);
                return Long.parseLong(word);
        }
    }

    private String string() {
        var out = new StringBuilder();
        for (char c; (c = text.charAt(at++)) != '"'; ) {
            out.append(c != '\\' ? c : switch (c = text.charAt(at++)) {
                case 'n' -> '\n';
                case 'u' -> (char) Integer.parseInt(text.substring(at, at += 4), 16);
                default -> c;
            });
        }
        return out.toString();
    }

    static String show(Object o, int depth) {
        return switch (o) {
            case null -> "null";
            case String s -> '"' + s.replace("\n", "\\n") + '"';
            case Number n when n.doubleValue() < 0 -> "(" + n + ")";
            case List<?> list -> list.stream().map(x -> show(x, depth)).toList().toString();
            case Map<?, ?> map -> {
                StringBuilder out = new StringBuilder("{\n");
                for (Map.Entry<?, ?> e : map.entrySet()) out.append((e.getKey() + ": " + show(e.getValue(), depth + 1)).indent(2));
                yield out.append('}').toString();
            }
            default -> o.toString();
        };
    }

    public static void main(String[] args) {
        String source = """
                {"name": "A\\u0042\\nC", "tags": [1, -2.50, true, null], "nested": {"big": 12345678901, "e": 1.0e10}}
                """;
        Object parsed = new Json(source).value();
        System.out.println(show(parsed, 0));
        System.out.println(parsed.equals(new Json(source).value()));
        for (String bad : List.of("{\"a\" 1}", "[1, 2", "[x]", "{1 : 2}")) {
            try {
                new Json(bad).value();
            } catch (ClassCastException e) {
                System.out.println("key is no string");
            } catch (RuntimeException e) {
                System.out.println(e);
            }
        }
    }
}

import java.util.*;

public class Calculator {
    sealed interface Expr permits Num, Var, Neg, Bin {}
    record Num(double value) implements Expr {}
    record Var(String name) implements Expr {}
    record Neg(Expr operand) implements Expr {}
    record Bin(char op, Expr left, Expr right) implements Expr {}

    static class ParseException extends RuntimeException {
        ParseException(String message, int position) { super("%s at %d".formatted(message, position)); }
    }

    static class Parser {
        private final String text;
        private int pos;

        Parser(String text) { this.text = text.replaceAll("\\s+", ""); }

        Expr parse() {
            Expr e = sum();
            if (pos < text.length()) throw new ParseException("Unexpected '" + peek() + "'", pos);
            return e;
        }

        private char peek() { return pos < text.length() ? text.charAt(pos) : '\0'; }

        private Expr sum() {
            Expr e = product();
            while (peek() == '+' || peek() == '-') e = new Bin(text.charAt(pos++), e, product());
            return e;
        }

        private Expr product() {
            Expr e = power();
            while ("*/%".indexOf(peek()) >= 0) e = new Bin(text.charAt(pos++), e, power());
            return e;
        }

        private Expr power() {
            Expr e = atom();
            return peek() == '^' ? new Bin(text.charAt(pos++), e, power()) : e;
        }

        private Expr atom() {
            int start = pos;
            if (peek() == '-') {
                pos++;
                return new Neg(atom());
            }
            if (peek() == '(') {
                pos++;
                Expr e = sum();
                if (peek() != ')') throw new ParseException("Missing )", pos);
                pos++;
                return e;
            }
            while (Character.isDigit(peek()) || peek() == '.') pos++;
            if (pos > start) return new Num(Double.parseDouble(text.substring(start, pos)));
            while (Character.isLetter(peek())) pos++;
            if (pos > start) return new Var(text.substring(start, pos));
            throw new ParseException("Operand expected", pos);
        }
    }

    static double eval(Expr e, Map<String, Double> env) {
        return switch (e) {
            case Num(double v) -> v;
            case Var(String name) -> Optional.ofNullable(env.get(name))
                    .orElseThrow(() -> new NoSuchElementException("Unknown variable " + name));
            case Neg n -> -eval(n.operand(), env);
            case Bin(char op, var l, var r) -> {
                double a = eval(l, env), b = eval(r, env);
                yield switch (op) {
                    case '+' -> a + b;
                    case '-' -> a - b;
                    case '*' -> a * b;
                    case '/' -> a / b;
                    case '%' -> a % b;
                    case '^' -> Math.pow(a, b);
                    default -> throw new IllegalStateException("operator " + op);
                };
            }
        };
    }

    public static void main(String[] args) {
        Map<String, Double> env = Map.of("x", 3.0, "pi", Math.PI);
        String[] inputs = {"1 + 2 * 3", "(1+2)*3", "2^3^2", "-x * pi", "7 % 4 / 0", "0.1+0.2", "2 * (3", "y + 1", "4 $ 4", "1.2.3"};
        for (String input : inputs) {
            try {
                Expr e = new Parser(input).parse();
                System.out.println(e + " = " + eval(e, env));
            } catch (ParseException | NoSuchElementException | NumberFormatException e) {
                System.out.println(input + ": " + e.getClass().getSimpleName() + ": " + e.getMessage());
            }
        }
    }
}

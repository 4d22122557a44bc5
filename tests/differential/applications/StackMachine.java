import java.util.*;
import java.util.function.IntBinaryOperator;

public class StackMachine {
    enum Opcode {
        PUSH, LOAD, STORE, JUMP, JZ, PRINT,
        ADD(Math::addExact),
        SUB((a, b) -> a - b),
        MUL(Math::multiplyExact),
        DIV((a, b) -> a / b);

        final IntBinaryOperator operator;

        Opcode() {
            this(null);
        }

        Opcode(IntBinaryOperator operator) {
            this.operator = operator;
        }
    }

    record Instruction(Opcode opcode, String operand) {}

    static class MachineFault extends RuntimeException {
        MachineFault(int counter, Throwable cause) {
            super(String.format("fault at 0x%04X", counter), cause);
        }
    }

    private final List<Instruction> code = new ArrayList<>();
    private final Map<String, Integer> labels = new HashMap<>();
    private final Map<String, Integer> variables = new TreeMap<>();
    private final Stack<Integer> stack = new Stack<>();
    private int counter;

    void assemble(String source) {
        StringTokenizer statements = new StringTokenizer(source, ";\n");
        while (statements.hasMoreTokens()) {
            String[] words = statements.nextToken().trim().split("\\s+");
            if (words[0].endsWith(":")) {
                labels.put(words[0].substring(0, words[0].length() - 1), code.size());
            } else {
                Opcode opcode = Opcode.valueOf(words[0].toUpperCase());
                code.add(new Instruction(opcode, words.length > 1 ? words[1] : null));
            }
        }
    }

    void step(Instruction instruction) {
        String operand = instruction.operand();
        switch (instruction.opcode()) {
            case PUSH -> stack.push(Integer.decode(operand));
            case LOAD -> stack.push(variables.getOrDefault(operand, 0));
            case STORE -> variables.put(operand, stack.pop());
            case JUMP -> counter = labels.get(operand);
            case PRINT -> System.out.println("out: " + stack.pop());
            case JZ -> {
                if (stack.pop() == 0) {
                    counter = labels.get(operand);
                }
            }
            default -> {
                int right = stack.pop();
                int left = stack.pop();
                stack.push(instruction.opcode().operator.applyAsInt(left, right));
            }
        }
    }

    void run() {
        while (counter < code.size()) {
            try {
                step(code.get(counter++));
            } catch (ArithmeticException | EmptyStackException e) {
                throw new MachineFault(counter - 1, e);
            }
        }
    }

    static void execute(String source) {
        StackMachine machine = new StackMachine();
        try {
            machine.assemble(source);
            machine.run();
        } catch (MachineFault e) {
            System.out.println(e.getMessage() + ", caused by " + e.getCause());
        } catch (IllegalArgumentException e) {
            System.out.println("cannot assemble: " + e.getMessage());
        } finally {
            System.out.println("variables " + machine.variables + ", stack " + machine.stack);
        }
    }

    public static void main(String[] args) {
        String factorial = """
                push %d; store n; push 1; store f
                loop:; load n; jz end
                load f; load n; mul; store f
                load n; push 1; sub; store n; jump loop
                end:; load f; print
                """;
        execute(factorial.formatted(10));
        execute(factorial.formatted(20));
        execute("push 0xFF; push 0; div");
        execute("push 1; add");
        execute("push 1; halt");
    }
}

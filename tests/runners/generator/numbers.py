"""Programs of arithmetic alone, for the encoding of each operator and for the forward invariants.

Their constants sit at the edges of the types, and their loops step several variables in lockstep.
"""

from .program import FLAGS, Lines, Program, Writer, braces, main_method

NAMES = ["x", "y", "z"]
EDGES = ["Integer.MAX_VALUE", "Integer.MIN_VALUE", "65536", "46341", "-1000000007", "255", "31", "32"]
OPERATORS = ["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", ">>>"]


class Numbers(Writer):
    def constant(self) -> str:
        return self.pick(*EDGES) if self.chance(0.25) else f"({self.random.randint(-9, 9) or 1})"

    def operand(self) -> str:
        return self.pick(*NAMES, "n", self.constant())

    def expression(self) -> str:
        left, right, operator = self.pick(*NAMES, "n"), self.operand(), self.pick(*OPERATORS)
        plain = f"{left} {operator} {right}"
        if self.chance(0.7):
            return plain
        return self.pick(
            f"(int) ({self.pick('byte', 'short', 'char')}) ({plain})",
            f"(int) (((long) {plain}) >> {self.pick('0', '1', '32')})",
            f"(int) ({left} {self.pick('*', '/', '+')} {self.pick('0.5', '1e10', f'(double) {right}')})",
            f"Math.{self.pick('min', 'max', 'floorMod', 'floorDiv')}({left}, {right})",
            f"Math.abs({left})",
            f"fold(n, {left})",
        )

    def condition(self) -> str:
        return self.pick(*FLAGS, f"{self.pick(*NAMES)} {self.pick('<', '<=', '==', '!=')} {self.operand()}")

    def assignment(self) -> Lines:
        guard = f"if ({self.condition()}) " if self.chance(0.3) else ""
        return [f"{guard}{self.pick(*NAMES)} = {self.expression()};"]

    def loop(self) -> Lines:
        body = [f"{name} += {self.pick(self.constant(), 'i', '1')};" for name in self.random.sample(NAMES, 2)]
        body += self.assignment() if self.chance(0.5) else []
        return braces(f"for (int i = 0; i < {self.pick('n', 'n + 2', '3 * n', '20')}; i++)", body)

    def program(self) -> Program:
        body = [f"int {name} = {self.pick(*FLAGS)} ? {self.constant()} : n - {self.constant()};" for name in NAMES]
        for _ in range(self.random.randint(1, 3)):
            body += self.loop() if self.chance(0.35) else self.assignment()
        body += self.show(*NAMES, "x - y", "y + z", "x - 2 * z", self.expression())
        step = f"fold(n - 1, v) {self.pick(*OPERATORS)} {self.pick('n', self.constant())}"
        members = braces("static int fold(int n, int v)", [f"return n <= 0 ? v : {step};"]) + main_method(body)
        return Program(self.name, members, self.probes, ["auto"])

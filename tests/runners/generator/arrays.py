"""Programs over arrays whose length is an input, for the tracked model.

Each is a few well-known loops, some of them with a bound or an index that is off by one. The probes then show every
element, alone or against a neighbour, a twin or a number, so that a fact about all elements is just true or just false.
"""

from .program import FLAGS, Lines, Program, Writer, braces, main_method


class Loops(Writer):
    def slip(self, right: str, *wrong: str) -> str:
        return self.pick(*wrong) if self.chance(0.15) else right

    def sweep(self, counter: str, body: Lines, bound: str = "size") -> Lines:
        start, end = self.slip("0", "1"), self.slip(bound, f"{bound} - 1")
        if self.chance(0.2):
            return braces(f"for (int {counter} = {end} - 1; {counter} >= {start}; {counter}--)", body)
        return braces(f"for (int {counter} = {start}; {counter} < {end}; {counter}++)", body)

    def value(self, counter: str) -> str:
        flag, constant = self.pick(*FLAGS), self.random.randint(1, 9)
        odd_one = f"({flag} && {counter} == {self.random.randint(0, 2)} ? {constant} : 5)"
        return self.pick(str(constant), counter, f"size - {counter}", f"({flag} ? {counter} : -{counter})", odd_one)


class Cells(Loops):
    """One dimension: `a` and `b`, which may be one array."""

    def fill(self) -> Lines:
        return self.sweep("i", [f"{self.pick('a', 'a', 'b')}[i] {self.pick('=', '=', '+=')} {self.value('i')};"])

    def copy(self) -> Lines:
        return self.sweep("i", [f"b[{self.pick('i', 'i', 'size - 1 - i')}] = a[{self.slip('i', '0')}];"])

    def shift(self) -> Lines:
        update = self.pick("a[i + 1] = a[i];", "a[i] = a[i + 1];", "a[i + 1] = a[i] + 1;", "b[i + 1] = a[i];")
        return self.sweep("i", [update], "size - 1")

    def poke(self) -> Lines:
        return [f"if ({self.pick(*FLAGS)}) {self.pick('a', 'b')}[{self.pick('0', 'n', 'n / 2')}] = {self.value('n')};"]

    def maximum(self) -> Lines:
        return [f"x = {self.slip('a[0]', '0')};", *self.sweep("i", [f"if (a[i] {self.slip('>', '<')} x) x = a[i];"])]

    def clamp(self) -> Lines:
        return self.sweep("i", [f"if (a[i] {self.pick('<', '>', '==')} x) a[i] = {self.pick('x', 'x + 1', '0')};"])

    def insertion_sort(self) -> Lines:
        moves = f"for (; j > {self.slip('0', '1')} && a[j - 1] > t; j--) a[j] = a[j - 1];"
        return braces("for (int i = 1; i < size; i++)", ["int t = a[i], j = i;", moves, "a[j] = t;"])

    def bubble(self) -> Lines:
        swap = braces("if (a[j] > a[j + 1])", ["int t = a[j];", "a[j] = a[j + 1];", "a[j + 1] = t;"])
        return self.sweep("j", swap, "size - 1")

    def call(self) -> Lines:
        return [f"set({self.pick('a', 'b')}, {self.slip('0', '1')}, {self.value('n')});"]

    def inspect(self) -> Lines:
        if self.chance(0.4):
            return braces("for (int i = 1; i < size; i++)", self.show("a[i] - a[i - 1]", "b[i] - a[i - 1]"))
        if self.chance(0.2):
            return self.show("a[n] - a[0]", "a[n]", "b[0] - x")
        return braces("for (int i = 0; i < size; i++)", self.show("a[i]", "a[i] - b[i]", "a[i] - x", "a[i] - i"))

    def program(self) -> Program:
        second = self.pick("new int[size]", "new int[size]", f"{self.pick(*FLAGS)} ? a : new int[size]")
        body = ["int size = n + 1, x = 5;", "int[] a = new int[size];", f"int[] b = {second};", *self.fill()]
        steps = [self.fill, self.copy, self.shift, self.poke, self.maximum, self.clamp, self.call]
        for step in self.random.sample([*steps, self.insertion_sort, self.bubble], self.random.randint(1, 2)):
            body += step()
        recursion = ["if (i >= u.length) return;", "u[i] = v;", "set(u, i + 1, v);"]
        members = braces("static void set(int[] u, int i, int v)", recursion) + main_method(body + self.inspect())
        return Program(self.name, members, self.probes, ["tracked"])


class Matrix(Loops):
    """Two dimensions: rows of numbers, or objects in an array. Two slots may hold the same one."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.has_rows = self.chance(0.5)

    def cell(self, row: str = "r") -> str:
        return f"m[{row}][c]" if self.has_rows else f"m[{row}].value"

    def everywhere(self, body: Lines) -> Lines:
        return self.sweep("r", self.sweep("c", body, "2") if self.has_rows else body)

    def fresh(self) -> str:
        return "new int[2]" if self.has_rows else "new Box()"

    def update(self) -> Lines:
        value = self.value(self.pick("r", "c") if self.has_rows else "r")
        return self.everywhere([f"{self.cell()} {self.pick('=', '+=')} {self.slip(value, self.cell('0'))};"])

    def move_row(self) -> Lines:
        move = self.pick("m[n] = m[0];", f"m[0] = {self.fresh()};", "{ var t = m[0]; m[0] = m[n]; m[n] = t; }")
        return [f"if ({self.pick(*FLAGS)}) {move}"]

    def program(self) -> Program:
        body = ["int size = n + 1;", "int[][] m = new int[size][];" if self.has_rows else "Box[] m = new Box[size];"]
        shared = f"r > 0 && {self.pick(*FLAGS)} ? m[r - 1] : {self.fresh()}"
        body += [f"for (int r = 0; r < size; r++) m[r] = {self.slip(self.fresh(), shared)};"]
        steps = [self.update, *self.random.sample([self.update, self.move_row], self.random.randint(0, 1))]
        for step in self.random.sample(steps, len(steps)):
            body += step()
        probe = self.show(self.cell(), f"{self.cell()} - r", f"{self.cell()} - {self.cell('0')}")
        rows = braces("for (int c = 0; c < 2; c++)", probe) if self.has_rows else probe
        body += braces("for (int r = 0; r < size; r++)", rows)
        members = braces("static class Box", ["int value;"]) + main_method(body)
        return Program(self.name, members, self.probes, ["tracked"])

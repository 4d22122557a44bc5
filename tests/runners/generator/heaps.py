"""Programs over objects that may alias, for the rewrite rules and every heap model.

Each uses only some of the features, which keeps it provable and lets rare pairs of features meet. Every store writes a
constant of its own where it can, so a value tells which store it came from.
"""

import itertools
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from .program import FLAGS, Lines, Program, Writer, braces, main_method

FEATURES = ["arrays", "calls", "exceptions", "leaks", "links", "loops", "recursion", "statics", "subclasses"]


@dataclass
class Scope:
    """What a statement may name and do."""

    nodes: list[str]  # never null; all but `this` may be assigned
    numbers: list[str]
    flags: list[str] = field(default_factory=list)
    arrays: list[str] = field(default_factory=list)
    counters: list[str] = field(default_factory=list)  # from 0 to LARGEST_COUNT, never assigned
    callees: list[str] = field(default_factory=list)
    itself: str = ""  # the enclosing method, if it may recurse
    exit: str = "return;"
    depth: int = 0
    in_loop: bool = False
    in_try: bool = False

    @property
    def in_node(self) -> bool:
        """Constructors call methods, so to end, those neither allocate nor call."""
        return "this" in self.nodes


class Heap(Writer):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.features = set(self.random.sample(FEATURES, self.random.randint(1, 4)))
        if "recursion" in self.features:
            self.features.add("calls")
        self.constants = itertools.count(10, 3)

    def has(self, feature: str) -> bool:
        return feature in self.features

    # Expressions. None has a side effect; some may throw.

    def node(self, scope: Scope) -> str:
        name = self.pick(*scope.nodes)
        if self.has("links") and self.chance(0.3):
            return f"{name}.next" if scope.in_try else f"({name}.next == null ? {name} : {name}.next)"
        if (self.has("statics") or self.has("leaks")) and self.chance(0.3):
            return "shared" if scope.in_try else f"(shared == null ? {name} : shared)"
        return name

    def index(self, scope: Scope) -> str:
        if scope.counters and self.chance(0.4):
            return self.pick(*scope.counters) + ("" if scope.in_try else " % 3")
        return self.pick("0", "1", "2")

    def location(self, scope: Scope) -> str:
        if scope.arrays and self.chance(0.45):
            return f"{self.pick(*scope.arrays)}[{self.index(scope)}]"
        if self.has("statics") and self.chance(0.15):
            return "total"
        return f"{self.node(scope)}.{self.pick('x', 'x', 'y')}"

    def value(self, scope: Scope) -> str:
        kind = self.random.random()
        if kind < 0.55:
            return str(next(self.constants))
        operand = self.location(scope) if kind < 0.85 else self.pick(*scope.numbers, *scope.counters)
        return operand + self.pick("", "", " + 1", " - 1")

    def condition(self, scope: Scope) -> str:
        kind = self.random.random()
        if scope.flags and kind < 0.55:
            return self.pick("", "!") + self.pick(*scope.flags)
        if scope.counters and kind < 0.7:
            return f"{self.pick(*scope.counters)} {self.pick('==', '>', '!=')} {self.random.randint(0, 2)}"
        if kind < 0.85:
            return f"{self.node(scope)} {self.pick('==', '!=')} {self.node(scope)}"
        return f"{self.location(scope)} {self.pick('==', '<', '>')} {self.pick('0', self.location(scope))}"

    def allocation(self, scope: Scope) -> str:
        kind = "Sub" if self.has("subclasses") and self.chance(0.5) else "Node"
        return f"new {kind}({self.value(scope)})"

    def arguments(self, scope: Scope, count: str) -> str:
        arrays = [self.pick(*scope.arrays)] if scope.arrays else []
        return ", ".join([self.pick(*scope.nodes), self.pick(*scope.nodes), *arrays, count, self.pick(*scope.flags)])

    # Statements

    def store(self, scope: Scope) -> Lines:
        return [f"{self.location(scope)} {self.pick('=', '=', '=', '+=')} {self.value(scope)};"]

    def load(self, scope: Scope) -> Lines:
        return [f"{self.pick(*scope.numbers)} = {self.location(scope)};"]

    def probe(self, scope: Scope) -> Lines:
        first = self.location(scope)
        number = self.pick(*scope.numbers)
        return self.show(first, first, first, number, f"{first} - {self.location(scope)}")

    def rebind(self, scope: Scope) -> Lines:
        if scope.arrays and self.chance(0.3):
            return [f"{self.pick(*scope.arrays)} = {self.pick(*scope.arrays, 'new int[3]')};"]
        source = self.allocation(scope) if self.chance(0.5) else self.node(replace(scope, in_try=False))
        return [f"{self.pick(*scope.nodes)} = {source};"]

    def link(self, scope: Scope) -> Lines:
        return [f"{self.node(scope)}.next = {'null' if self.chance(0.15) else self.node(scope)};"]

    def publish(self, scope: Scope) -> Lines:
        return [f"shared = {self.pick(*scope.nodes)};"]

    def through_slots(self, scope: Scope) -> Lines:
        slot = f"slots[{self.index(scope)}]"
        name = self.pick(*scope.nodes)
        return [f"{slot} = {name};" if self.chance(0.5) else f"if ({slot} != null) {name} = {slot};"]

    def downcast(self, scope: Scope) -> Lines:
        name = self.pick(*scope.nodes)
        target = f"((Sub) {name}).{self.pick('x', 'z')}"
        action = self.pick(f"{target} = {self.value(scope)};", f"{self.location(scope)} = {target};")
        return [action if scope.in_try and self.chance(0.3) else f"if ({name} instanceof Sub) {action}"]

    def send(self, scope: Scope) -> Lines:
        return [f"{self.pick(*scope.numbers)} = {self.node(scope)}.act({self.pick(*scope.nodes)});"]

    def call(self, scope: Scope) -> Lines:
        arguments = self.arguments(scope, self.pick(*scope.counters, "1"))
        return [f"{self.pick(*scope.nodes)} = {self.pick(*scope.callees)}({arguments});"]

    def recurse(self, scope: Scope) -> Lines:
        return [f"if (n > 0) {self.pick(*scope.nodes)} = {scope.itself}({self.arguments(scope, 'n - 1')});"]

    def leave(self, scope: Scope) -> Lines:
        ways = [scope.exit] + ["break;", "continue;"] * scope.in_loop
        ways += ["throw new Oops();"] * (3 if self.has("exceptions") else 0)
        return [f"if ({self.condition(scope)}) {self.pick(*ways)}"]

    def branch(self, scope: Scope) -> Lines:
        lines = braces(f"if ({self.condition(scope)})", self.nested(scope))
        return lines[:-1] + braces("} else", self.nested(scope)) if self.chance(0.4) else lines

    def loop(self, scope: Scope) -> Lines:
        counter = f"i{scope.depth}"
        inside = replace(scope, counters=[*scope.counters, counter], in_loop=True, itself="")
        return braces(
            f"for (int {counter} = 0; {counter} < {self.pick('n', 'n', '2')}; {counter}++)", self.nested(inside)
        )

    def attempt(self, scope: Scope) -> Lines:
        inside = replace(scope, in_try=True)
        body = self.nested(inside) + (self.leave(inside) if self.chance(0.5) else []) + self.nested(inside)
        lines = braces("try", body)
        catches = self.chance(0.85)
        if catches:
            caught = self.pick("RuntimeException", "RuntimeException", "Oops")
            lines = lines[:-1] + braces(f"}} catch ({caught} e{scope.depth})", self.nested(scope))
        return lines[:-1] + braces("} finally", self.nested(scope)) if not catches or self.chance(0.3) else lines

    def statement(self, scope: Scope) -> Lines:
        free = not scope.in_node
        nests = scope.depth < 2
        weighted: list[tuple[Callable[[Scope], Lines], float]] = [
            (self.store, 7),
            (self.load, 2),
            (self.probe, 1),
            (self.rebind, 2 * free),
            (self.link, 3 * self.has("links")),
            (self.publish, 1.5 * self.has("statics")),
            (self.through_slots, 1.5 * (free and self.has("arrays") and self.has("links"))),
            (self.downcast, 2 * self.has("subclasses")),
            (self.send, 2 * (free and self.has("subclasses"))),
            (self.call, 4 * bool(scope.callees)),
            (self.recurse, 4 * bool(scope.itself)),
            (self.leave, 1 * (scope.in_loop or scope.in_try or scope.exit != "return;")),
            (self.branch, 3 * nests),
            (self.loop, 3 * (nests and free and self.has("loops"))),
            (self.attempt, 3 * (nests and free and self.has("exceptions"))),
        ]
        makers, weights = zip(*weighted, strict=True)
        maker: Callable[[Scope], Lines] = self.random.choices(makers, weights)[0]
        return maker(scope)

    def statements(self, scope: Scope, least: int, most: int) -> Lines:
        return [line for _ in range(self.random.randint(least, most)) for line in self.statement(scope)]

    def nested(self, scope: Scope) -> Lines:
        return self.statements(replace(scope, depth=scope.depth + 1), 1, 2)

    # Declarations

    def constructor(self, name: str, first: Lines) -> Lines:
        scope = Scope(["this"], ["v"], depth=1)
        steps = [[f"this.{self.pick('x', 'x', 'y')} = v;"], self.statements(scope, 0, 1)]
        if self.has("leaks"):
            steps += [["shared = this;"], self.probe(scope) if self.chance(0.5) else self.store(scope)]
        if self.has("subclasses") and self.chance(0.3):
            steps.append(["act(this);"])
        self.random.shuffle(steps)
        return braces(f"{name}(int v)", first + [line for step in steps for line in step])

    def virtual_method(self) -> Lines:
        scope = Scope(["this", "o"], ["t"], exit="return t;", depth=1)
        body = ["int t = 0;", *self.statements(scope, 1, 2), f"return {self.location(scope)};"]
        return braces("int act(Node o)", body)

    def classes(self) -> Lines:
        node = ["int x, y;", "Node next;", *self.constructor("Node", [])]
        if not self.has("subclasses"):
            return braces("static class Node", node)
        sub = ["int z;", *self.constructor("Sub", ["super(v + 1);"]), *self.virtual_method()]
        return braces("static class Node", node + self.virtual_method()) + braces("static class Sub extends Node", sub)

    def static_method(self, name: str, callees: list[str]) -> Lines:
        arrays = ["u"] if self.has("arrays") else []
        itself = name if self.has("recursion") else ""
        scope = Scope(["a", "b"], ["t"], ["f"], arrays, ["n"], callees, itself, exit="return b;", depth=1)
        parameters = ["Node a", "Node b", *(f"int[] {array}" for array in arrays), "int n", "boolean f"]
        body = ["int t = 0;", *self.statements(scope, 1, 4), f"return {self.pick('a', 'b')};"]
        return braces(f"static Node {name}({', '.join(parameters)})", body)

    def main(self, callees: list[str]) -> Lines:
        body = ["int s = 0, t = 0;"]
        scope = Scope([], ["s", "t"], FLAGS, [], ["n"], callees)
        for name in ["a", "b", "c"][: self.random.randint(2, 3)]:
            source = f"new Node({next(self.constants)})"
            if scope.nodes:
                fresh = self.allocation(scope)
                source = self.pick(fresh, f"{self.pick(*FLAGS)} ? {self.pick(*scope.nodes)} : {fresh}")
            body.append(f"Node {name} = {source};")
            scope.nodes.append(name)
        if self.has("arrays"):
            body += ["int[] u = new int[3];", f"int[] w = {self.pick(*FLAGS)} ? u : new int[3];"]
            body += ["slots = new Node[3];"] * self.has("links")
            scope.arrays += ["u", "w"]
        body += self.statements(scope, 3, 8) + self.probe(scope) + self.probe(scope)
        return main_method(body)

    def program(self) -> Program:
        members = ["static Node shared;", "static Node[] slots;", "static int total;", *self.classes()]
        if self.has("exceptions"):
            members.append("static class Oops extends RuntimeException {}")
        methods = ["first", "second"][: self.random.randint(1, 2)] if self.has("calls") else []
        for position, name in enumerate(methods):
            members += self.static_method(name, methods[:position])
        members += self.main(methods)
        return Program(self.name, members, self.probes, [])

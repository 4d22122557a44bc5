"""Classes without `main`, for the harness that stands for every client.

The JVM sees only some clients: for each input, one long sequence of calls on two objects. What fails under those must
not be proved. What holds under them may still fail under others.
"""

from .program import Lines, Program, Writer, braces, main_method

CALLS_A_CLIENT = 12


class Library(Writer):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.calls: Lines = []  # the cases of the client's switch

    def location(self, owners: list[str]) -> str:
        return self.pick(*owners) + self.pick("low", "low", "high", "high", "slots[0]", "slots[1]")

    def statement(self, owners: list[str]) -> Lines:
        target, source = self.location(owners), self.location(owners)
        return [
            self.pick(
                f"{target}{self.pick('++', '--')};",
                f"{target} = {self.pick(source, 'v', str(self.random.randint(0, 4)))};",
                f"if ({target} {self.pick('<', '>', '==')} {self.pick(source, 'v', '2')}) {target} = {source} + 1;",
                f"if ({source} == {self.pick('v', '1')}) throw new IllegalStateException();",
                f"slots = {self.pick(*owners)}slots;",
                "if (made < 3) high += made;",
            )
        ]

    def method(self, index: int) -> Lines:
        """One that takes a callback shows its state half-way, to a client that calls back in."""
        kind = self.pick("plain", "plain", "other", "callback")
        parameter = {"plain": "", "other": f", {self.name} other", "callback": ", Runnable listener"}[kind]
        owners = ["", "other."] if kind == "other" else [""]
        steps = [self.statement(owners) for _ in range(self.random.randint(1, 2))]
        if kind == "callback":
            steps = [["low += 5;"], ["listener.run();"], ["low -= 5;"], *steps[1:]]
        argument = {"plain": "", "other": ", both[random.nextInt(2)]", "callback": ", () -> one.look()"}[kind]
        self.calls.append(f"case {index} -> one.m{index}(random.nextInt(4){argument});")
        body = ["if (v < 0 || v > 3) return;", *(line for step in steps for line in step)]
        return braces(f"public void m{index}(int v{parameter})", body)

    def client(self) -> Lines:
        call = braces(f"switch (random.nextInt({len(self.calls)}))", self.calls)
        step = [f"{self.name} one = both[random.nextInt(2)];", *braces("try", call)[:-1]]
        step += [*braces("} catch (IllegalStateException refused)", []), "one.look();"]
        return main_method(
            [
                "Random random = new Random(1000003L * (8 * n + (f ? 4 : 0) + (g ? 2 : 0) + (h ? 1 : 0)));",
                f"{self.name}[] both = {{new {self.name}(), new {self.name}()}};",
                *braces(f"for (int i = 0; i < {CALLS_A_CLIENT}; i++)", step),
            ]
        )

    def program(self) -> Program:
        members = ["static int made;", "private int low, high;", "private int[] slots = new int[2];"]
        members += braces(f"public {self.name}()", ["if (made < 3) made++;", f"high = {self.random.randint(0, 3)};"])
        for index in range(self.random.randint(1, 3)):
            members += self.method(index)
        members += braces(
            "public void look()", self.show("low", "high - low", "slots[0] - slots[1]", "slots[0] - high")
        )
        return Program(self.name, members, self.probes, ["auto", "site", "tracked"], self.client())

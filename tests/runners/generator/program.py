"""What all generated programs share: their inputs, their probes, and the means to write them."""

import itertools
import random
from dataclasses import dataclass, field

FLAGS = ["f", "g", "h"]
LARGEST_COUNT = 3

# Every way to run a generated program.
ALL_INPUTS = [
    ", ".join([str(count), *flags])
    for count in range(LARGEST_COUNT + 1)
    for flags in itertools.product(["false", "true"], repeat=len(FLAGS))
]

Lines = list[str]

DRAW_INPUTS = [
    "int n = Verifier.nondetInt();",
    f"Verifier.assume(0 <= n && n <= {LARGEST_COUNT});",
    *(f"boolean {flag} = Verifier.nondetBoolean();" for flag in FLAGS),
]


def probe_statement(label: str, expression: str) -> str:
    return f'System.out.println("{label}=" + ({expression}));'


def braces(head: str, body: Lines) -> Lines:
    return [f"{head} {{", *(f"    {line}" for line in body), "}"]


def main_method(body: Lines) -> Lines:
    return braces("public static void main(String[] args)", DRAW_INPUTS + body)


@dataclass
class Program:
    name: str
    members: Lines
    probes: dict[str, str]  # the expression that each label prints
    provers: list[str]  # those whose techniques it is made for; empty for all
    client: Lines = field(default_factory=list)  # a `main` that only the JVM sees, for a class that has none

    def source(self, label: str = "", condition: str = "") -> str:
        """The text, with the probe of that label turned into an assert of the condition; else with the client."""
        body = braces(f"public class {self.name}", self.members + ([] if label else self.client))
        text = "\n".join(["import java.util.*;", "import org.sosy_lab.sv_benchmarks.Verifier;", "", *body, ""])
        return text.replace(probe_statement(label, self.probes[label]), f"assert {condition};") if label else text


class Writer:
    """Makes one program from a seed."""

    def __init__(self, seed: int) -> None:
        self.name = f"{type(self).__name__}{seed}"
        self.random = random.Random(seed)
        self.probes: dict[str, str] = {}

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, *choices: str) -> str:
        return self.random.choice(choices)

    def show(self, *expressions: str) -> Lines:
        """A probe of one of these."""
        label = f"p{len(self.probes)}"
        self.probes[label] = self.pick(*expressions)
        return [probe_statement(label, self.probes[label])]

    def program(self) -> Program:
        raise NotImplementedError

"""Makes one small change to safe programs. No mutant on which the search finds a failing run may be proved."""

import argparse
import random
import re
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tools import EXIT_CODES, conclude, jhorn, jhorn_json

CHANGES = [
    (r"\bleft\b(?!\")", "right"),
    (r"\bright\b(?!\")", "left"),
    (r"\blow\b(?!\")", "high"),
    (r"\bhigh\b(?!\")", "low"),
    (r"\.next\b", ""),
    (r"\.prev\b", ".next"),
    (r" < ", " <= "),
    (r" < ", " > "),
    (r" == ", " != "),
    (r" != ", " == "),
    (r" && ", " || "),
    (r"(?<=\w = )[\w.]+(?=;)", "null"),
    (r"\b\w+\.[\w.]+ = [\w.]+;", ";"),
]


def mutate(source: str, chooser: random.Random) -> str:
    sites = [(found, text) for pattern, text in CHANGES for found in re.finditer(pattern, source)]
    found, text = chooser.choice(sites)
    return source[: found.start()] + text + source[found.end() :]


def has_failing_run(file: Path) -> bool:
    """False too for a mutant that is not Java any more."""
    return jhorn("verify", file, "--engine", "search", "--timeout", "0.2").returncode == EXIT_CODES["unsafe"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--heap", default="shape")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=30, help="mutants with a failing run (30)")
    parser.add_argument("--timeout", type=float, default=1, help="seconds a proof (1)")
    parser.add_argument("--keep", type=Path, default=Path("build/mutants"), help="folder for mutants that were proved")
    options = parser.parse_args()

    programs = [path for path in sorted(options.folder.glob("*.java")) if "// expect: safe" in path.read_text()]
    chooser = random.Random(options.seed)
    verdicts: Counter[str] = Counter()
    faults: dict[str, str] = {}
    while verdicts.total() < options.count:
        program = chooser.choice(programs)
        with tempfile.TemporaryDirectory() as scratch:
            file = Path(scratch) / program.name
            file.write_text(mutate(program.read_text(), chooser))
            if not has_failing_run(file):
                continue
            flags = ["--engine", "horn", "--heap", options.heap, "--timeout", str(options.timeout)]
            answer = jhorn_json("verify", file, *flags)["verdict"]
            verdicts[answer] += 1
            if answer == "safe":
                options.keep.mkdir(parents=True, exist_ok=True)
                faults[str(shutil.copy(file, options.keep))] = "has a failing run, yet was proved"
    print(", ".join(f"{count} {answer}" for answer, count in sorted(verdicts.items())))
    if not verdicts["unsafe"]:
        sys.exit("no mutant got a verdict, so the heap model was not tested")
    return conclude(faults, options.count)


if __name__ == "__main__":
    sys.exit(main())

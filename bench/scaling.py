#!/usr/bin/env python3
"""Times jhorn on generated programs of 1,000, 10,000 and 100,000 lines, and prints a Markdown table.

Each cell is processor time and peak memory.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

JHORN = Path(__file__).resolve().parents[1] / "build" / "jhorn"
SIZES = [1_000, 10_000, 100_000]
COMMANDS = [["run"], ["ir", "--stage", "abstracted", "--heap", "site"]]


def many_classes(lines: int) -> str:
    classes = [
        f"class Counter{i} {{\n  int count;\n  int limit = {i + 5};\n  int step(int by) {{\n"
        f"    if (count + by <= limit) count += by;\n    assert count <= limit;\n    return count;\n  }}\n}}\n"
        for i in range(lines // 10)
    ]
    calls = "".join(f"    sum += new Counter{i}().step(sum & 3);\n" for i in range(len(classes)))
    return main_class("", calls) + "".join(classes)


def deep_calls(lines: int) -> str:
    depth = lines // 4
    methods = "".join(
        f"  static int level{i}(int x) {{\n    if (x > {i}) x--;\n    return level{i + 1}(x + 1);\n  }}\n"
        for i in range(depth)
    )
    return main_class(f"{methods}  static int level{depth}(int x) {{ return x; }}\n", "    sum = level0(sum);\n")


def one_method(lines: int) -> str:
    return main_class("", "".join(f"    if (sum % 7 == {i % 7}) sum += {i};\n" for i in range(lines)))


def main_class(members: str, body: str) -> str:
    start = "    int sum = org.sosy_lab.sv_benchmarks.Verifier.nondetByte();\n"
    return f"class Main {{\n{members}  public static void main(String[] args) {{\n{start}{body}    assert sum != -1000;\n  }}\n}}\n"


def measure(command: list[str], source: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "Main.java"
        file.write_text(source)
        inputs = ["--inputs", "1"] if command == ["run"] else []
        process = subprocess.Popen([JHORN, *command, file, *inputs], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"jhorn {command[0]} failed")
    return f"{(usage.ru_utime + usage.ru_stime) * 1000:.0f} ms, {usage.ru_maxrss // 1024} MB"


def main() -> None:
    shapes: list[Callable[[int], str]] = [many_classes, deep_calls, one_method]
    print("| Command | Program | " + " | ".join(f"{size:,} lines" for size in SIZES) + " |")
    print("|---" * (len(SIZES) + 2) + "|")
    for command in COMMANDS:
        for shape in shapes:
            cells = [measure(command, shape(size)) for size in SIZES]
            print(f"| `{' '.join(command)}` | {shape.__name__.replace('_', ' ')} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()

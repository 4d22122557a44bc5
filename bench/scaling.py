#!/usr/bin/env python3
"""Times each command on generated programs of 1,000, 10,000 and 100,000 lines, and prints a Markdown table.

A cell is processor time and peak memory, and then how many times those of the cell before they are. A command goes on
to the next size only if it is likely to finish there.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import large_programs
from timing import Measurement, bench_parser, duration, measure, print_head, print_row

SIZES = [1_000, 10_000, 100_000]
SOLVER_STARTS = r"process (\d+) starts Z3"
ROWS = {
    "`run`": ["run", "--inputs", "1"],
    "`ir --stage simplified`": ["ir", "--stage", "simplified"],
    "`horn`, until Z3 starts": ["horn", "--verbose"],
    "`horn`": ["horn"],
    "`verify`": ["verify"],
    "`compare`, until Z3 starts": ["compare", "--verbose"],
    "`compare`": ["compare"],
    "`shape`": ["shape"],
    "`infer`": ["infer"],
}
# Runs shorter than this are repeated, and the quickest counts.
NOISY_SECONDS = 0.3


def generate(folder: Path, shape: str, lines: int) -> Path:
    """In another process, since the size of this one is the least peak memory that it can measure."""
    file = folder / f"{shape} {lines}" / "Main.java"
    if not file.exists():
        file.parent.mkdir()
        with file.open("w") as source:
            subprocess.run([sys.executable, large_programs.__file__, shape, str(lines)], stdout=source, check=True)
    return file


def time_row(row: str, file: Path, options: argparse.Namespace) -> Measurement:
    command = [options.jhorn, *ROWS[row], file, "--timeout", f"{options.large_timeout:g}"]
    stop_at = SOLVER_STARTS if "--verbose" in ROWS[row] else ""
    runs = [measure(command, options.large_timeout, stop_at, keep_output=False)]
    while len(runs) < 3 and runs[0].seconds < NOISY_SECONDS:
        runs.append(measure(command, options.large_timeout, stop_at, keep_output=False))
    return min(runs, key=lambda run: run.processor_seconds)


def describe(run: Measurement, smaller: Measurement | None) -> str:
    text = f"{duration(run.processor_seconds)}, {run.megabytes:.0f} MB"
    if smaller:
        text += f" ({run.processor_seconds / smaller.processor_seconds:.1f}x, {run.megabytes / smaller.megabytes:.1f}x)"
    return text


def cells_of(row: str, shape: str, folder: Path, options: argparse.Namespace) -> list[str]:
    cells = []
    smaller = None
    for lines in options.sizes:
        run = time_row(row, generate(folder, shape, lines), options)
        finished = run.code == 0 or re.search(SOLVER_STARTS, run.log)
        if not finished and run.used_up(options.large_timeout):
            cells.append(f"over {options.large_timeout:g} s")
        else:
            cells.append(describe(run, smaller) + ("" if finished else f", exit code {run.code}"))
        if run.seconds * 10 > options.large_timeout:
            break
        smaller = run
    return cells + ["-"] * (len(options.sizes) - len(cells))


def tabulate_scaling(options: argparse.Namespace) -> None:
    print_head(["Command", "Program"], [f"{size:,} lines" for size in options.sizes])
    with tempfile.TemporaryDirectory() as folder:
        for row, words in ROWS.items():
            for shape in large_programs.SHAPES:
                if words[0] in options.commands and re.search(options.only, shape):
                    print_row(row, shape, *cells_of(row, shape, Path(folder), options))


def scaling_parser(description: str | None) -> argparse.ArgumentParser:
    parser = bench_parser(description)
    commands = list(dict.fromkeys(words[0] for words in ROWS.values()))
    parser.add_argument("--commands", nargs="+", choices=commands, default=commands, help="(all)")
    parser.add_argument("--sizes", nargs="+", type=int, default=SIZES, help="lines of the generated programs")
    parser.add_argument("--large-timeout", type=float, default=20, help="seconds a generated program (20)")
    return parser


if __name__ == "__main__":
    tabulate_scaling(scaling_parser(__doc__).parse_args())

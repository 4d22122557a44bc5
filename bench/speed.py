#!/usr/bin/env python3
"""Times every jhorn command, with peak memory, against the yardstick, and prints Markdown tables.

The parts:
  svcomp        the SV-COMP tasks in the folder that --svcomp names
  samples       the samples
  applications  the programs of tests/differential/applications, which use much of the JDK
  scaling       generated programs of 1,000 to 100,000 lines (see scaling.py)

Times and memory are those of the programs that a command finishes; for `verify`, those that it solves.
"""

import argparse
import re
import sys
from pathlib import Path

from scaling import scaling_parser, tabulate_scaling
from score import Task, find_tasks, run, solved
from timing import ROOT, Measurement, duration, measure, percentile, print_head, print_row
from yardstick import tabulate_yardstick

PARTS = ["svcomp", "samples", "applications", "scaling"]
OTHER_COMMANDS = [["horn"], ["compare"], ["ir", "--stage", "simplified"], ["run"], ["shape"], ["infer"]]
MAKE_THEIR_OWN_CHECKS = ["shape", "infer"]
BAD_INPUT = 2


def tasks_of(part: str, options: argparse.Namespace) -> list[Task]:
    if part == "applications":
        files = sorted((ROOT / "tests" / "differential" / "applications").glob("*.java"))
        tasks = [Task(file.name, part, [str(file)], [], "safe") for file in files]
    else:
        tasks = find_tasks(options.svcomp.resolve() if part == "svcomp" else ROOT / "samples", "valid-assert")
    return [task for task in tasks if re.search(options.only, task.name)]


def print_times(command: str, finished: list[Measurement], count: int, limit: float, yardstick: float) -> None:
    cells = ["-"] * 6
    if finished:
        times = [percentile((each.seconds for each in finished), percent) for percent in (50, 90, 100)]
        cells = [*map(duration, times), *(f"{seconds / yardstick:.3f}" for seconds in times[:2])]
        cells.append(f"{max(each.megabytes for each in finished):.0f} MB")
    print_row(f"`{command}`", f"{limit:g} s", f"{len(finished)}/{count}", *cells)


def time_command(words: list[str], task: Task, inputs: list[str], options: argparse.Namespace) -> Measurement:
    flags = [] if words[0] in MAKE_THEIR_OWN_CHECKS else task.options
    if words[0] == "run" and inputs:
        flags = [*flags, "--inputs", ", ".join(inputs)]
    command = [options.jhorn, *words, *task.paths, *flags, "--timeout", f"{options.short_timeout:g}"]
    return measure(command, options.short_timeout, keep_output=False)


def tabulate_commands(tasks: list[Task], every: int, options: argparse.Namespace, yardstick: float) -> None:
    figures = ["Limit", "Finished", "Median", "90%", "Slowest", "Median / yardstick", "90% / yardstick", "Peak memory"]
    print_head(["Command"], figures)
    failing_inputs = {}
    if "verify" in options.commands:
        results = [run(task, options.jhorn, options.timeout, []) for task in tasks]
        failing_inputs = {result.task.name: result.inputs for result in results}
        print_times("verify", [result.cost for result in solved(results)], len(tasks), options.timeout, yardstick)
    for words in OTHER_COMMANDS:
        if words[0] not in options.commands:
            continue
        runs = [time_command(words, task, failing_inputs.get(task.name, []), options) for task in tasks[::every]]
        # `run` refuses a program that draws inputs, unless `verify` has found some.
        runs = [each for each in runs if words[0] != "run" or each.code != BAD_INPUT]
        finished = [each for each in runs if each.code in (0, 1, 3) and not each.used_up(options.short_timeout)]
        print_times(" ".join(words), finished, len(runs), options.short_timeout, yardstick)


def parse_options() -> argparse.Namespace:
    parser = scaling_parser(__doc__)
    parser.add_argument("--svcomp", type=Path, metavar="FOLDER", help="the `java` folder of SV-Benchmarks")
    parser.add_argument("--parts", nargs="+", choices=PARTS, help="(all; svcomp only with --svcomp)")
    parser.add_argument("--timeout", type=float, default=10, help="seconds for `verify` (10)")
    parser.add_argument("--short-timeout", type=float, default=1, help="seconds for the other commands (1)")
    parser.add_argument("--every", type=int, default=5, metavar="N", help="those get every Nth SV-COMP task (5)")
    options = parser.parse_args()
    options.parts = options.parts or [part for part in PARTS if part != "svcomp" or options.svcomp]
    if "svcomp" in options.parts and not (options.svcomp and options.svcomp.is_dir()):
        sys.exit("the part svcomp needs --svcomp FOLDER")
    return options


def main() -> None:
    options = parse_options()
    print("## Yardstick\n")
    yardstick = tabulate_yardstick(options.jhorn)
    for part in options.parts:
        print(f"\n## {part}\n")
        if part == "scaling":
            tabulate_scaling(options)
        else:
            tabulate_commands(tasks_of(part, options), options.every if part == "svcomp" else 1, options, yardstick)


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Gives the clauses that `jhorn horn` writes to the `z3` program, for the programs of the given folders.

It must read each dump, answer `sat` wherever the site model proves the program, and never for an unsafe one.
"""

import subprocess
import sys
from collections import Counter

from score import Task, chosen_tasks, run, task_parser


def ask_z3(task: Task, jhorn: str, timeout: float) -> str:
    dump = subprocess.run([jhorn, "horn", *task.paths, *task.options], capture_output=True, check=True).stdout
    answer = subprocess.run(["z3", f"-T:{timeout:.0f}", "-in"], input=dump, capture_output=True, check=False)
    return answer.stdout.decode().strip()


def main() -> int:
    options = task_parser(__doc__).parse_args()
    flags = ["--engine", "horn", "--heap", "site"]
    counts: Counter[str] = Counter()
    faults = 0
    for task in chosen_tasks(options, None):
        if task.verdict == "safe" and run(task, options.jhorn, options.timeout, flags).outcome != "proved":
            continue
        answer = ask_z3(task, options.jhorn, options.timeout)
        counts[f"{task.verdict} programs: {answer}"] += 1
        if (answer == "sat") != (task.verdict == "safe") or "error" in answer:
            print(f"{task.name} is {task.verdict}, and z3 says {answer}", flush=True)
            faults += 1
    for outcome, count in sorted(counts.items()):
        print(count, outcome)
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())

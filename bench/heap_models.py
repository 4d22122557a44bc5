#!/usr/bin/env python3
"""Tabulates what each heap model proves with Horn clauses alone, with and without simplification.

It takes the safe programs of the given folders (see score.py) and prints a Markdown table.
"""

import json
import statistics
import subprocess
import sys
from collections import Counter

from score import Task, chosen_tasks, run, solved, task_parser

MODELS = ["class", "site", "tracked", "shape"]


def traffic(task: Task, jhorn: str, model: str, simplify: bool) -> Counter[str]:
    """The pulls and pushes that are left, among other counts."""
    stage = ["--stage", "simplified" if simplify else "naive", "--heap", model]
    command = [jhorn, "ir", *task.paths, *task.options, *stage, "--stats", "--format", "json"]
    return Counter(json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["stats"]["counts"])


def main() -> int:
    options = task_parser(__doc__).parse_args()
    tasks = chosen_tasks(options, "safe")
    print("| Heap model | Simplified | Proved | Pulls | Pushes | Median proof | Total time |")
    print("|---|---|--:|--:|--:|--:|--:|")
    faults = []
    for model in MODELS:
        for simplify in (False, True):
            flags = ["--engine", "horn", "--heap", model, *([] if simplify else ["--no-simplify"])]
            results = [run(task, options.jhorn, options.timeout, flags) for task in tasks]
            faults += [f"{r.task.name} {' '.join(flags)}: {r.note}" for r in results if r.outcome in ("wrong", "error")]
            left = sum((traffic(task, options.jhorn, model, simplify) for task in tasks), Counter[str]())
            times = [result.seconds for result in solved(results)]
            median = f"{statistics.median(times) * 1000:.0f} ms" if times else "-"
            print(
                f"| `{model}` | {'yes' if simplify else 'no'} | {len(times)}/{len(tasks)} | {left['pulls']}"
                f" | {left['pushes']} | {median} | {sum(result.seconds for result in results):.1f} s |",
                flush=True,
            )
    for fault in faults:
        print(fault, file=sys.stderr)
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())

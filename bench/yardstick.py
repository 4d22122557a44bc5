#!/usr/bin/env python3
"""Times javac on samples/Foo.java, and jhorn's start-up. Stated against the first, times carry across machines."""

import statistics
import sys
import tempfile
from pathlib import Path

from timing import ROOT, bench_parser, duration, measure, print_head, print_row

SAMPLE = ROOT / "samples" / "Foo.java"


def median_seconds(rounds: int, *command: str | Path) -> float:
    runs = [measure(command, 60) for _ in range(rounds)]
    if runs[0].code != 0:
        sys.exit(f"{command[0]} failed: {runs[0].log}")
    return statistics.median(run.seconds for run in runs)


def tabulate_yardstick(jhorn: str) -> float:
    """Returns the yardstick, in seconds."""
    with tempfile.TemporaryDirectory() as classes:
        yardstick = median_seconds(7, "javac", "-d", classes, SAMPLE)
    rows = {
        "javac Foo.java": yardstick,
        "jhorn --version": median_seconds(51, jhorn, "--version"),
        "jhorn run Foo.java": median_seconds(51, jhorn, "run", SAMPLE),
        "jhorn verify Foo.java": median_seconds(21, jhorn, "verify", SAMPLE),
    }
    print_head(["Command"], ["Median", "Yardsticks"])
    for command, seconds in rows.items():
        print_row(f"`{command}`", duration(seconds), f"{seconds / yardstick:.3f}")
    return yardstick


if __name__ == "__main__":
    tabulate_yardstick(bench_parser(__doc__).parse_args().jhorn)

#!/usr/bin/env python3
"""Times javac on samples/Foo.java, and jhorn's start-up. Stated against the first, times carry across machines."""

import statistics
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
JHORN = ROOT / "build" / "jhorn"
SAMPLE = ROOT / "samples" / "Foo.java"


def median_seconds(rounds: int, *command: str | Path) -> float:
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def main() -> None:
    with tempfile.TemporaryDirectory() as classes:
        yardstick = median_seconds(7, "javac", "-d", classes, SAMPLE)
    rows = {
        "javac Foo.java": yardstick,
        "jhorn --version": median_seconds(51, JHORN, "--version"),
        "jhorn run Foo.java": median_seconds(51, JHORN, "run", SAMPLE),
        "jhorn verify Foo.java": median_seconds(21, JHORN, "verify", SAMPLE),
    }
    for command, seconds in rows.items():
        print(f"{command:<24}{seconds * 1000:7.1f} ms{seconds / yardstick:8.3f} yardsticks")


if __name__ == "__main__":
    main()

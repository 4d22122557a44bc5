"""Running one command against the clock, and writing times into Markdown tables."""

import argparse
import contextlib
import math
import os
import re
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
GRACE_SECONDS = 2
# jhorn stops its work a little before its time limit, so as to answer by then.
USABLE_SHARE = 0.8


@dataclass
class Measurement:
    code: int
    output: str
    log: str
    seconds: float
    processor_seconds: float  # With those of its children.
    megabytes: float  # Of its largest process. Linux counts no less than this script had when it started it.

    def used_up(self, limit: float) -> bool:
        return self.seconds >= limit * USABLE_SHARE


def stop(child: int, group: int) -> None:
    """The child's time counts only once its parent has reaped it."""
    with contextlib.suppress(ProcessLookupError):
        while True:
            os.kill(child, signal.SIGKILL)
            time.sleep(0.001)
    os.killpg(group, signal.SIGKILL)


def measure(command: Sequence[str | Path], limit: float, stop_at: str = "", keep_output: bool = True) -> Measurement:
    """Kills the command once it has overrun its limit.

    `stop_at` is a pattern for a line of its log. The command is ended there. Its one group is the id of the process
    that wrote it.
    """
    with tempfile.TemporaryFile("w+", errors="replace") as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            command, stdout=output, stderr=subprocess.PIPE, errors="replace", start_new_session=True
        )
        watchdog = threading.Timer(limit + GRACE_SECONDS, os.killpg, [process.pid, signal.SIGKILL])
        watchdog.start()
        log = []
        for line in process.stderr or []:
            log.append(line)
            if stop_at and (found := re.search(stop_at, line)):
                stop(int(found[1]), process.pid)
                break
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        watchdog.cancel()
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        text = output.read() if keep_output else ""
    processor_seconds = usage.ru_utime + usage.ru_stime
    return Measurement(process.returncode, text, "".join(log), seconds, processor_seconds, usage.ru_maxrss / 1024)


def percentile(values: Iterable[float], percent: int) -> float:
    """The least of the values that so many in a hundred do not exceed."""
    ordered = sorted(values)
    return ordered[math.ceil(len(ordered) * percent / 100) - 1]


def duration(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds >= 1 else f"{seconds * 1000:.{1 if seconds < 0.01 else 0}f} ms"


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_head(labels: list[str], figures: list[str]) -> None:
    print_row(*labels, *figures)
    print("|---" * len(labels) + "|--:" * len(figures) + "|")


def bench_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--jhorn", default=str(ROOT / "build" / "jhorn"))
    parser.add_argument("--only", default="", help="regular expression on the program's path or name")
    return parser

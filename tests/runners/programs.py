"""Checks programs against the expectations in their first lines, and replays each failure on the JVM.

usage: programs.py PATH...     each a Java file or a folder of them

    // expect: safe, unsafe, unknown or error
    // flags: further options of `jhorn verify`
    // inputs: a list on which `jhorn run` fails
    // output: text that `jhorn verify` prints; may be repeated
    // no-replay: why a JVM does not show the failure
"""

import itertools
import json
import shlex
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from tools import EXIT_CODES, Json, Mismatch, Word, conclude, java_files, jhorn, replay_faults

SECONDS = "30"
# Unless the provers show it to be in vain, the concrete search goes on, so an unknown program may take all its time.
SECONDS_IF_UNKNOWN = "5"
RUN_OPTIONS = ("--check", "--entry", "--property")


def read_header(file: Path) -> dict[str, list[str]]:
    header = defaultdict(list)
    lines = file.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    for line in itertools.takewhile(lambda line: line.startswith("//"), lines):
        key, _, value = line.removeprefix("//").partition(":")
        header[key.strip()].append(value.strip())
    return header


def check_inputs(file: Path, inputs: str, flags: list[str]) -> None:
    options = [word for pair in itertools.pairwise(flags) if pair[0] in RUN_OPTIONS for word in pair]
    process = jhorn("run", file, "--inputs", inputs, *options)
    if process.returncode != EXIT_CODES["unsafe"]:
        raise Mismatch(f"the listed inputs do not fail: {process.stderr.strip()}")


def check(file: Path, replay: Path) -> Json | None:
    """Gives the answer if it is a failure that a JVM should show."""
    header = read_header(file)
    if len(header["expect"]) != 1 or (expected := header["expect"][0]) not in EXIT_CODES:
        raise Mismatch(f"the first line must be `// expect:` and one of {', '.join(EXIT_CODES)}")
    flags = shlex.split(" ".join(header["flags"]))
    seconds = SECONDS_IF_UNKNOWN if expected == "unknown" else SECONDS
    command: list[Word] = ["verify", file, "--timeout", seconds, *flags]

    process = jhorn(*command, "--format", "json", "--replay", replay)
    if process.returncode != EXIT_CODES[expected]:
        raise Mismatch(f"expected {expected}, got exit code {process.returncode}\n{process.stdout}{process.stderr}")
    answer: Json = {} if expected == "error" else json.loads(process.stdout)
    if answer.get("timedOut"):
        raise Mismatch("it timed out")
    if header["output"]:
        text = jhorn(*command)
        if missing := [wanted for wanted in header["output"] if wanted not in text.stdout + text.stderr]:
            raise Mismatch(f"the output lacks {missing}\n{text.stdout}{text.stderr}")
    if expected != "unsafe":
        return None
    for inputs in header["inputs"]:
        check_inputs(file, inputs, flags)
    return None if header["no-replay"] or answer["replay"]["caveats"] else answer


def main() -> int:
    files = java_files([Path(word) for word in sys.argv[1:]])
    faults = {}
    failures = {}
    with tempfile.TemporaryDirectory() as scratch:
        for number, file in enumerate(files):
            try:
                if failure := check(file, Path(scratch) / str(number)):
                    failures[str(file)] = failure
            except Mismatch as mismatch:
                faults[str(file)] = str(mismatch)
        faults |= replay_faults(failures)
    return conclude(faults, len(files))


if __name__ == "__main__":
    sys.exit(main())

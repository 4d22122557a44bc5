"""Runs programs under `jhorn run` and on the JVM, and compares what they print and how they end.

usage: differential.py PATH...     each a Java file or a folder of them
"""

import difflib
import itertools
import sys
import tempfile
from pathlib import Path

from tools import (
    VERIFIER,
    JvmResult,
    Mismatch,
    compile_job,
    conclude,
    ending_of,
    java_files,
    jhorn_json,
    on_jvm,
    run_job,
)

STAGES = ["lowered", "simplified"]
LINES_OF_DIFFERENCE = 30


def run_on_jvm(files: list[Path], scratch: Path) -> list[JvmResult]:
    """Compiles each folder's files together, so class names need only be unique within a folder."""
    classes = {file.parent: scratch / str(number) for number, file in enumerate(files)}
    compiles = [
        compile_job(output, "-sourcepath", folder, VERIFIER, *(file for file in files if file.parent == folder))
        for folder, output in classes.items()
    ]
    results = on_jvm(compiles + [run_job(classes[file.parent], file.stem) for file in files])
    for result in results[: len(compiles)]:
        if result.ending != "ok":
            sys.exit(result.output)
    return results[len(compiles) :]


def compare(file: Path, expected: JvmResult) -> None:
    for stage in STAGES:
        run = jhorn_json("run", file, "--stage", stage)
        if ending_of(run) != expected.ending:
            place = f" at line {run['failure']['line']}" if "failure" in run else ""
            raise Mismatch(f"--stage {stage} ends with {ending_of(run)}{place}, the JVM with {expected.ending}")
        if run["output"] != expected.output:
            lines = expected.output.split("\n"), run["output"].split("\n")
            difference = difflib.unified_diff(*lines, "JVM", f"--stage {stage}", n=1, lineterm="")
            raise Mismatch("the output differs\n" + "\n".join(itertools.islice(difference, LINES_OF_DIFFERENCE)))


def main() -> int:
    files = java_files([Path(word) for word in sys.argv[1:]])
    with tempfile.TemporaryDirectory() as scratch:
        results = run_on_jvm(files, Path(scratch))
    faults = {}
    for file, expected in zip(files, results, strict=True):
        try:
            compare(file, expected)
        except Mismatch as mismatch:
            faults[str(file)] = str(mismatch)
    return conclude(faults, len(files))


if __name__ == "__main__":
    sys.exit(main())

"""Checks that `jhorn infer` reports on the marked lines of each program, and on no others.

usage: reports.py PATH...     each a Java file or a folder of them

    item.count++; // report: null-dereference or resource-leak
    // output: text that `jhorn infer --contracts` prints; among the first lines, and may be repeated
"""

import re
import sys
from pathlib import Path

from programs import read_header
from tools import Mismatch, conclude, java_files, jhorn, jhorn_json


def check(file: Path) -> None:
    lines = enumerate(file.read_text(encoding="utf-8-sig").splitlines(), 1)
    owed = {(number, kind) for number, line in lines for kind in re.findall(r"// report: (\S+)", line)}
    answer = jhorn_json("infer", file, "--jobs", "1")
    given = [(report["line"], report["kind"]) for report in answer["reports"]]
    if sorted(given) != sorted(owed):
        raise Mismatch(f"it reports {sorted(given)}, not {sorted(owed)}")
    if answer["leftOut"]:
        raise Mismatch(f"it leaves out {answer['leftOut']}")
    if wanted := read_header(file)["output"]:
        text = jhorn("infer", file, "--contracts").stdout
        if missing := [part for part in wanted if part not in text]:
            raise Mismatch(f"the output lacks {missing}\n{text}")


def main() -> int:
    files = java_files([Path(word) for word in sys.argv[1:]])
    faults = {}
    for file in files:
        try:
            check(file)
        except Mismatch as mismatch:
            faults[str(file)] = str(mismatch)
    return conclude(faults, len(files))


if __name__ == "__main__":
    sys.exit(main())

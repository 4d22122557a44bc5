#!/usr/bin/env python3
"""Replays on a JVM each failure that jhorn finds in the unsafe programs of the given folders (see score.py).

Programs that could open a socket, change a file or start a process are left out, and so is all of juliet-java.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from score import Task, chosen_tasks, task_parser

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests" / "runners"))
from tools import conclude, replay_faults

REACHES_OUTSIDE = re.compile(
    r"java\.(net\.(?!URL(En|De)coder)|nio\.(file|channels)|sql|rmi)|ProcessBuilder|\.exec\(|RandomAccessFile"
    r"|\bFile(Writer|OutputStream)\b|new (java\.io\.)?File\(|new Print(Writer|Stream)\(\s*\""
)


def could_reach_outside(task: Task) -> bool:
    """Reads the task's own files and, in turn, those of its other files whose class they name."""
    if any("juliet-java" in path for path in task.paths):
        return True
    paths = [Path(path) for path in task.paths]
    unread = {file for path in paths for file in (path.rglob("*.java") if path.is_dir() else [path])}
    waiting = {file for file in unread if file.stem == "Main"} or set(unread)
    while waiting:
        unread -= waiting
        text = "".join(file.read_text(errors="replace") for file in waiting)
        if REACHES_OUTSIDE.search(text):
            return True
        words = set(re.findall(r"\w+", text))
        waiting = {file for file in unread if file.stem in words}
    return False


def main() -> int:
    options = task_parser(__doc__).parse_args()
    failures = {}
    with tempfile.TemporaryDirectory() as scratch:
        for number, task in enumerate(chosen_tasks(options, "unsafe")):
            if could_reach_outside(task):
                print(f"left out   {task.name}")
                continue
            flags = ["--timeout", f"{options.timeout:g}", "--format", "json", "--replay", f"{scratch}/{number}"]
            command = [options.jhorn, "verify", *task.paths, *task.options, *flags]
            answer = json.loads(subprocess.run(command, capture_output=True, check=False).stdout or "{}")
            if "replay" in answer:
                failures[task.name] = answer
            else:
                print(f"no failure {task.name}")
        faults = replay_faults(failures)
    for name in faults:
        faults[name] += "".join(f"\n  {caveat}" for caveat in failures[name]["replay"]["caveats"])
    return conclude(faults, len(failures))


if __name__ == "__main__":
    sys.exit(main())

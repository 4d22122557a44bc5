"""Running jhorn and the JVM, for the test runners and the benchmarks."""

import base64
import json
import os
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

RUNNERS = Path(__file__).resolve().parent
ROOT = RUNNERS.parents[1]
JHORN = Path(os.environ.get("JHORN", ROOT / "build" / "jhorn")).resolve()
VERIFIER = ROOT / "support" / "org" / "sosy_lab" / "sv_benchmarks" / "Verifier.java"

EXIT_CODES = {"safe": 0, "unsafe": 1, "error": 2, "unknown": 3}

Word = str | Path
Json = dict[str, Any]


class Mismatch(Exception):
    """A program did not do what was expected of it."""


def jhorn(*arguments: Word) -> subprocess.CompletedProcess[str]:
    """Raises Mismatch if an attempt crashed, even where another one gave the verdict."""
    process = subprocess.run([JHORN, *arguments], stdin=subprocess.DEVNULL, capture_output=True, check=False)
    output, errors = (stream.decode(errors="replace") for stream in (process.stdout, process.stderr))
    if re.search(r"^jhorn: .*(internal error|crashed):", errors, re.MULTILINE):
        raise Mismatch(errors.strip())
    return subprocess.CompletedProcess(process.args, process.returncode, output, errors)


def jhorn_json(*arguments: Word) -> Json:
    process = jhorn(*arguments, "--format", "json")
    if process.returncode not in (EXIT_CODES["safe"], EXIT_CODES["unsafe"], EXIT_CODES["unknown"]):
        raise Mismatch(f"exit code {process.returncode}: {process.stderr.strip()}")
    answer: Json = json.loads(process.stdout)
    return answer


def ending_of(run: Json) -> str:
    """How a `jhorn run` ended, in the words of JvmResult.ending."""
    if "failure" in run:
        return str(run["failure"].get("exception", "java.lang.AssertionError"))
    return "ok" if run["outcome"] == "ended" else f"{run['outcome']}: {run.get('reason', '')}"


@dataclass
class JvmResult:
    ending: str  # "ok", the class of an uncaught exception, or "rejected", "missing" or "timeout"
    frames: list[str]  # of that exception and its causes, as File.java:line
    output: str


def compile_job(classes: Path, *arguments: Word) -> list[Word]:
    # Plain string concatenation spares the JVM a millisecond of linking at each `+`.
    return ["compile", "-d", classes, "-proc:none", "-nowarn", "-XDstringConcat=inline", *arguments]


def run_job(classes: Path, main: str, *arguments: str) -> list[Word]:
    return ["run", classes, main, *arguments]


def on_jvm(jobs: list[list[Word]]) -> list[JvmResult]:
    """Does all the jobs in one JVM, in order."""
    if not jobs:
        return []
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as listing:
        listing.writelines("\t".join(map(str, job)) + "\n" for job in jobs)
        listing.flush()
        tuning = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-OmitStackTraceInFastThrow"]
        command: list[Word] = ["java", *tuning, "-Djava.security.manager=allow", RUNNERS / "Batch.java", listing.name]
        process = subprocess.run(command, capture_output=True, text=True, check=False)
    rows = [line.split("\t") for line in process.stdout.splitlines()]
    if len(rows) != len(jobs):
        raise RuntimeError(f"the JVM stopped after {len(rows)} of {len(jobs)} jobs:\n{process.stderr}")
    return [JvmResult(end, frames.split(), base64.b64decode(out).decode(errors="replace")) for end, frames, out in rows]


def replay_faults(answers: dict[str, Json]) -> dict[str, str]:
    """Replays answers of `jhorn verify --replay`. Says, of each whose failure the JVM does not show, what it does."""
    jobs = []
    for answer in answers.values():
        folder = Path(answer["replay"]["folder"])
        jobs.append(compile_job(folder / "classes", f"@{folder / 'sources.txt'}"))
        jobs.append(run_job(folder / "classes", answer["replay"]["main"]))
    results = on_jvm(jobs)
    faults = {}
    for (name, answer), compiled, ran in zip(answers.items(), results[::2], results[1::2], strict=True):
        place = f"{Path(answer['failure']['file']).name}:{answer['failure']['line']}"
        if compiled.ending != "ok":
            faults[name] = f"the replay does not compile:\n{compiled.output}"
        elif ran.ending != ending_of(answer):
            faults[name] = f"the replay ends with {ran.ending}, not with {ending_of(answer)}"
        elif answer["failure"]["kind"] == "assert" and place not in ran.frames:
            faults[name] = f"the replay fails at {ran.frames[0]}, not at {place}"
    return faults


def java_files(paths: list[Path]) -> list[Path]:
    return [file for path in paths for file in (sorted(path.glob("*.java")) if path.is_dir() else [path])]


def conclude(faults: dict[str, str], total: int) -> int:
    """Prints the faults and a summary, and gives the exit code. Finding nothing to test is a fault too."""
    for name, fault in faults.items():
        print(f"FAIL {name}: {fault}")
    print(f"{total - len(faults)} of {total} programs pass")
    return int(bool(faults) or total == 0)

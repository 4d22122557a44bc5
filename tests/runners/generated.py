"""Tests jhorn on generated programs, with the JVM as the oracle.

The JVM runs each program on all its inputs. One probe then becomes an assert: mostly one that only the rarest value
breaks, so that a prover that loses a single store or alias calls the program safe; otherwise one that just holds.
The three stages must run the program as the JVM did, and no prover may contradict the JVM.
"""

import argparse
import random
import resource
import shutil
import string
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from generator import ALL_INPUTS, FAMILIES, Program, generate
from tools import RUNNERS, VERIFIER, Mismatch, compile_job, conclude, ending_of, jhorn_json, on_jvm, run_job

STAGES = ["lowered", "naive", "simplified"]
PROVERS = {
    "auto": ["--engine", "horn"],
    "class": ["--engine", "horn", "--heap", "class"],
    "site": ["--engine", "horn", "--heap", "site"],
    "tracked": ["--engine", "horn", "--heap", "tracked"],
    "shape": ["--engine", "horn", "--heap", "shape"],
    "naive": ["--engine", "horn", "--heap", "site", "--no-simplify"],
    "symbolic": ["--engine", "symbolic"],
}
MIXTURE = ["heaps", "heaps", *FAMILIES]
SHARE_THAT_HOLDS = 0.25
INTS = range(-(2**31), 2**31)
PROGRAMS_A_JVM = 500


@dataclass
class Trace:
    inputs: str
    printed: list[tuple[str, int]]  # label and value
    ending: str


@dataclass
class Case:
    """A program with an assert, and one of its runs: a failing one if there is any."""

    program: Program
    source: str
    holds: bool
    run: Trace


def parse_traces(output: str) -> list[Trace]:
    traces: list[Trace] = []
    printed: list[tuple[str, int]] = []
    for line in output.splitlines():
        if line.startswith("#"):
            traces.append(Trace(ALL_INPUTS[len(traces)], printed, line[1:]))
            printed = []
        else:
            label, value = line.split("=")
            printed.append((label, int(value)))
    return traces


def explore(programs: list[Program], folder: Path) -> list[list[Trace]]:
    sources = [folder / f"{program.name}.java" for program in programs]
    for program, source in zip(programs, sources, strict=True):
        source.write_text(program.source())
    classes = folder / "classes"
    runs = [run_job(classes, "Explore", program.name, *ALL_INPUTS) for program in programs]
    compiled, *results = on_jvm([compile_job(classes, VERIFIER, RUNNERS / "Explore.java", *sources), *runs])
    if compiled.ending != "ok":
        raise RuntimeError(f"the generator wrote bad Java:\n{compiled.output}")
    return [parse_traces(result.output) for result in results]


def make_case(program: Program, traces: list[Trace]) -> Case:
    chooser = random.Random(program.name)
    runs_seeing = Counter(sight for trace in traces for sight in sorted(set(trace.printed)))
    if not runs_seeing:
        return Case(program, program.source(), True, chooser.choice(traces))
    label, value = min(runs_seeing, key=lambda sight: runs_seeing[sight] * chooser.uniform(1, 4))
    seen = {v for other, v in runs_seeing if other == label}
    holds = chooser.random() < SHARE_THAT_HOLDS
    step = chooser.choice([-1, 1])
    while holds and value in seen:
        value += step
    holds = holds and value in INTS
    value -= step * (value not in INTS)
    operators = ["!="] + ["<"] * (value >= max(seen)) + [">"] * (value <= min(seen))
    source = program.source(label, f"({program.probes[label]}) {chooser.choice(operators)} {value}")

    trace = chooser.choice([trace for trace in traces if holds or (label, value) in trace.printed])
    printed = trace.printed if holds else trace.printed[: trace.printed.index((label, value))]
    ending = trace.ending if holds else "java.lang.AssertionError"
    return Case(program, source, holds, Trace(trace.inputs, [p for p in printed if p[0] != label], ending))


def check_stages(case: Case, file: Path) -> None:
    expected = (case.run.ending, "".join(f"{label}={value}\n" for label, value in case.run.printed))
    for stage in STAGES:
        run = jhorn_json("run", file, "--stage", stage, "--inputs", case.run.inputs)
        # The JDK's queues notice a change under an iterator only by chance, so that has no model.
        if case.run.ending == "java.util.ConcurrentModificationException" and run["outcome"] == "unknown":
            continue
        if (got := (ending_of(run), run["output"])) != expected:
            raise Mismatch(f"--stage {stage} --inputs '{case.run.inputs}' gives {got}, the JVM {expected}")


def check_prover(case: Case, file: Path, prover: str, timeout: float) -> str:
    verdict = jhorn_json("verify", file, "--check", "assert", "--timeout", str(timeout), *PROVERS[prover])["verdict"]
    # The JVM has seen only some clients of a class, so another may break what held there.
    if verdict == ("unsafe" if case.holds else "safe") and not (case.holds and case.program.client):
        raise Mismatch(f"{' '.join(PROVERS[prover])} says {verdict}, against the JVM (inputs {case.run.inputs})")
    return str(verdict)


class Campaign:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.faults: dict[str, str] = {}
        self.verdicts: list[tuple[str, bool, str]] = []  # family and prover, whether the assert holds, verdict

    def check(self, case: Case, folder: Path) -> None:
        # A folder of its own, so that jhorn sees no other program in the source tree.
        file = folder / case.program.name / f"{case.program.name}.java"
        file.parent.mkdir()
        file.write_text(case.source)
        provers = [p for p in self.options.provers if p in (case.program.provers or PROVERS)]
        if self.options.sample:
            provers = random.Random(case.source).sample(provers, min(self.options.sample, len(provers)))
        try:
            if not case.program.client:
                check_stages(case, file)
            kind = case.program.name.rstrip(string.digits)
            timeout = self.options.timeout
            self.verdicts += [(f"{kind}, {p}", case.holds, check_prover(case, file, p, timeout)) for p in provers]
        except Mismatch as mismatch:
            self.options.keep.mkdir(parents=True, exist_ok=True)
            self.faults[str(shutil.copy(file, self.options.keep))] = str(mismatch)

    def check_batch(self, seeds: range) -> None:
        programs = [generate(seed, self.options.families) for seed in seeds]
        with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(self.options.jobs) as pool:
            cases = map(make_case, programs, explore(programs, Path(scratch)))
            list(pool.map(lambda case: self.check(case, Path(scratch)), cases))

    def print_summary(self) -> None:
        counts = Counter(self.verdicts)
        asked = Counter((prover, holds) for prover, holds, _ in self.verdicts)
        for prover in sorted({prover for prover, _ in asked}):
            print(
                f"{prover:<17} proved {counts[prover, True, 'safe']} of {asked[prover, True]} that hold,"
                f" refuted {counts[prover, False, 'unsafe']} of {asked[prover, False]} that fail"
            )
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        print(f"{(usage.ru_utime + usage.ru_stime) / self.options.count:.3f} s of CPU a program")


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=0, help="of the first program (0)")
    parser.add_argument("--count", type=int, default=100, help="programs (100)")
    parser.add_argument("--families", nargs="+", choices=FAMILIES, default=MIXTURE, help="(all)")
    parser.add_argument("--provers", nargs="*", choices=PROVERS, default=list(PROVERS), help="(all)")
    parser.add_argument("--sample", type=int, help="ask only this many of the provers about each program")
    parser.add_argument("--timeout", type=float, default=1, help="seconds a prover (1)")
    parser.add_argument("--jobs", type=int, default=1, help="programs at a time (1)")
    parser.add_argument("--keep", type=Path, default=Path("build/generated"), help="folder for programs with a fault")
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    campaign = Campaign(options)
    end = options.seed + options.count
    for first in range(options.seed, end, PROGRAMS_A_JVM):
        campaign.check_batch(range(first, min(first + PROGRAMS_A_JVM, end)))
    campaign.print_summary()
    if options.provers and not any(verdict != "unknown" for _, _, verdict in campaign.verdicts):
        sys.exit("no prover reached a verdict, so they were not tested")
    return conclude(campaign.faults, options.count)


if __name__ == "__main__":
    sys.exit(main())

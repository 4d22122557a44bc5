"""Checks that no folder includes from one above it.

The build keeps the top-level folders apart, since each sees only the headers of those that it links. This adds the
steps within them, and the relative paths that would get round the build.
"""

import re
import sys

from tools import ROOT

LAYERS = ["ir", "frontend", "heapmodel", "horn", "solver", "cli"]
MAY_NOT_INCLUDE = {
    "frontend/syntax/": r"frontend/(?!syntax/)",
    "frontend/semantics/": r"frontend/(?!syntax/|semantics/)",
    "frontend/lowering/": r"frontend/harness/",
    "frontend/harness/": r"frontend/lowering/",
    "heapmodel/placement/": r"heapmodel/(rewrite|abstraction|shape|contracts)/",
    "solver/symbolic/": r"solver/(search|spacer|portfolio)/",
    "cli/infer/": r"cli/(report|page|export|commands)/",
    "cli/shape/": r"cli/(report|page|export|commands)/",
    "cli/report/": r"cli/(page|export|commands)/",
    "cli/page/": r"cli/(export|commands)/",
    "": r".*\.\./",
}


def main() -> int:
    files = [file for layer in LAYERS for file in sorted((ROOT / layer).rglob("*.?pp"))]
    faults = [
        f"{name} includes {header}"
        for file in files
        for name in [file.relative_to(ROOT).as_posix()]
        for header in re.findall(r'^#include "(.*)"', file.read_text(encoding="utf-8"), re.MULTILINE)
        if any(name.startswith(folder) and re.match(above, header) for folder, above in MAY_NOT_INCLUDE.items())
    ]
    print("\n".join([*faults, f"{len(files)} files, {len(faults)} includes from above"]))
    return int(bool(faults) or not files)


if __name__ == "__main__":
    sys.exit(main())

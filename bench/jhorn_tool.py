"""The tool-info module for BenchExec. With the project's root on PYTHONPATH, its name is bench.jhorn_tool."""

from typing import Any

from benchexec import result
from benchexec.tools.template import BaseTool2

VERDICTS = {0: result.RESULT_TRUE_PROP, 1: result.RESULT_FALSE_PROP, 3: result.RESULT_UNKNOWN}
# BenchExec stops a run at its limits, so jhorn's own only has to be out of the way.
NO_TIME_LIMIT = 10**7


class Tool(BaseTool2):  # type: ignore[misc]
    """jhorn, a verifier for Java."""

    def name(self) -> str:
        return "jhorn"

    def executable(self, tool_locator: Any) -> str:
        return str(tool_locator.find_executable("jhorn", subdir="build"))

    def version(self, executable: str) -> str:
        return str(self._version_from_tool(executable, line_prefix="jhorn "))

    def cmdline(self, executable: str, options: list[str], task: Any, rlimits: Any) -> list[str]:
        command = [executable, "verify", "--timeout", str(rlimits.walltime or rlimits.cputime or NO_TIME_LIMIT)]
        if task.property_file:
            command += ["--property", task.property_file]
        return [*command, *options, *task.input_files]

    def determine_result(self, run: Any) -> str:
        return str(VERDICTS.get(run.exit_code.value, result.RESULT_ERROR))

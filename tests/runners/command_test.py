"""What the tests of the command line share."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from tools import ROOT, Word, jhorn

SAMPLES = ROOT / "samples"
FOO, RANGE, MIDPOINT, READINGS, WALLET = (
    SAMPLES / f"{name}.java" for name in ("Foo", "Range", "Midpoint", "Readings", "Wallet")
)


class CommandTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def main(self, body: str) -> Path:
        """A program whose body starts on line 3."""
        head = "import org.sosy_lab.sv_benchmarks.Verifier;\n"
        head += "public class Main { public static void main(String[] args) throws Exception {\n"
        return self.write("Main.java", f"{head}{body}\n}} }}\n")

    def expect(self, code: int, *arguments: Word) -> subprocess.CompletedProcess[str]:
        process = jhorn(*arguments)
        self.assertEqual(process.returncode, code, process.stdout + process.stderr)
        return process

    def refuses(self, cause: str, *arguments: Word) -> None:
        process = self.expect(2, *arguments)
        self.assertIn(cause, process.stderr)
        self.assertEqual(process.stdout, "")

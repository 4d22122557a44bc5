"""Holds the JDK models against the JDK's declarations, and what is generated from or for them against its source."""

import runpy
import subprocess
import tempfile
import unittest
from pathlib import Path

MODELS = Path("frontend/jdk")


class Models(unittest.TestCase):
    def run_java(self, *arguments: str | Path) -> None:
        command = ["java", "-XX:TieredStopAtLevel=1", *arguments]
        process = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertEqual(process.returncode, 0, process.stdout + process.stderr)

    def test_declarations_match_the_jdk(self) -> None:
        self.run_java("tests/models/ModelAudit.java", MODELS)

    def test_unicode_tables_are_current(self) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            self.run_java("tools/UnicodeTables.java", scratch)
            tables = sorted(Path(scratch).iterdir())
            self.assertTrue(tables)
            for table in tables:
                self.assertEqual((MODELS / "jhorn/internal" / table.name).read_text(), table.read_text())

    def test_library_page_is_current(self) -> None:
        tool = runpy.run_path("tools/library_table.py")
        self.assertEqual(tool["PAGE"].read_text(encoding="utf-8"), tool["current_page"](), "run tools/library_table.py")

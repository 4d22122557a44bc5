"""Tests of the archive that `./dev package` makes, which is an installation."""

import os
import re
import subprocess
import sys
import tarfile
import tempfile
import unittest
from pathlib import Path

from tools import JHORN, ROOT

C_LIBRARY = re.compile(r"lib(c|m|dl|rt|pthread)\.so")


class Package(unittest.TestCase):
    home: Path

    @classmethod
    def setUpClass(cls) -> None:
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory())).resolve()
        # Compressing would take most of the time.
        command = ["cpack", "--config", JHORN.parent / "CPackConfig.cmake", "-B", folder, "-G", "TAR"]
        subprocess.run(command, capture_output=True, check=True)
        (archive,) = folder.glob("jhorn-*.tar")
        with tarfile.open(archive) as members:
            members.extractall(folder, filter="data")
        cls.home = archive.with_suffix("").rename(folder / "moved somewhere")

    def run_alone(self, program: Path, *arguments: str, **environment: str) -> str:
        return subprocess.run(
            [program, *arguments],
            cwd=self.home / "share/doc/jhorn",
            env=environment,
            capture_output=True,
            text=True,
            check=True,
        ).stdout

    def test_proves_with_an_empty_environment_and_through_a_link(self) -> None:
        link = self.home.parent / "link"
        link.symlink_to(self.home / "bin/jhorn")
        self.assertIn("Range: lo <= hi", self.run_alone(link, "verify", "samples/Range.java", "--invariants"))

    def test_loads_only_its_own_libraries_and_gives_notice_of_each(self) -> None:
        listing = self.run_alone(self.home / "bin/jhorn", LD_TRACE_LOADED_OBJECTS="1")
        loaded = dict(re.findall(r"(\S+) => (.*) \(0x", listing))
        self.assertTrue(any(name.startswith("libz3") for name in loaded))
        documents = self.home / "share/doc/jhorn"
        notice = (documents / "NOTICE.md").read_text()
        for name, path in loaded.items():
            if not C_LIBRARY.match(name):
                self.assertEqual(Path(path).resolve().parent, self.home / "lib/jhorn")
                self.assertIn(f"`{name.partition('.so')[0]}.so`", notice)
        self.assertEqual(set(re.findall(r"`(\S+\.txt)`", notice)), set(os.listdir(documents / "licences")))

    def test_names_no_path_of_the_build(self) -> None:
        paths = [os.fsencode(f"{path}/") for path in (ROOT, sys.prefix)]
        for file in self.home.rglob("*"):
            if file.is_symlink():
                self.assertTrue(file.resolve().is_relative_to(self.home), file)
            elif file.is_file():
                self.assertEqual([path for path in paths if path in file.read_bytes()], [], file)

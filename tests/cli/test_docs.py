"""Does what the documents tell their reader to do, and compares the output with what they show.

A `console` block has commands behind `$ `, each with its output, in which a line `...` stands for any lines. A `java`
block is saved under the name of its public class, and a `diff` block edits the file that was saved last.
"""

import os
import re
import shutil
import subprocess
from pathlib import Path

from command_test import CommandTest
from tools import JHORN, ROOT


def side_of(diff: str, sign: str) -> str:
    return "".join(line[1:] for line in diff.splitlines(keepends=True) if line[0] in (" ", sign))


class Documents(CommandTest):
    def check_session(self, session: str) -> int:
        environment = os.environ | {"PATH": f"{JHORN.parent}{os.pathsep}{os.environ['PATH']}"}
        commands = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE)
        for command, shown in commands:
            output = subprocess.run(
                command,
                shell=True,
                cwd=self.folder,
                env=environment,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                check=False,
            ).stdout
            pattern = "".join(
                "(.*\n)*" if line == "...\n" else re.escape(line) for line in shown.splitlines(keepends=True)
            )
            if not re.fullmatch(pattern, output):
                self.assertEqual(output, shown, command)
        return len(commands)

    def follow(self, document: str) -> None:
        for folder in ("samples", "support"):
            shutil.copytree(ROOT / folder, self.folder / folder)
        commands = 0
        file = Path()
        for kind, text in re.findall(r"^```(\w*)\n(.*?)^```$", (ROOT / document).read_text(), re.MULTILINE | re.DOTALL):
            if kind == "console":
                commands += self.check_session(text)
            elif kind == "java":
                file = self.write(re.findall(r"public class (\w+)", text)[0] + ".java", text)
            elif kind == "diff":
                self.assertEqual(file.read_text().count(side_of(text, "-")), 1, text)
                file.write_text(file.read_text().replace(side_of(text, "-"), side_of(text, "+")))
        self.assertGreater(commands, 1)

    def test_readme(self) -> None:
        self.follow("README.md")

    def test_tutorial(self) -> None:
        self.follow("docs/tutorial.md")

    def test_commands(self) -> None:
        self.follow("docs/commands.md")

    def test_links_lead_somewhere_and_the_readme_lists_every_page(self) -> None:
        pages = sorted((ROOT / "docs").glob("*.md"))
        for document in (ROOT / "README.md", *pages):
            for target in re.findall(r"\]\(([\w./-]+)[#)]", document.read_text()):
                self.assertTrue((document.parent / target).exists(), f"{document.name} links to {target}")
        readme = (ROOT / "README.md").read_text()
        self.assertEqual([page.name for page in pages if f"(docs/{page.name})" not in readme], [])

"""Tests of jhorn in a Maven or Gradle project, and on a terminal."""

import contextlib
import os
import pty
import subprocess

from command_test import FOO, MIDPOINT, RANGE, CommandTest
from tools import JHORN, Word, jhorn_json

BROKEN = "package com.acme; public class Range { void m() { assert false; } }"
MAIN = "package com.acme; public class %s { public static void main(String[] args) { assert %s; } }"


class Projects(CommandTest):
    def project(self, module: str, build_file: str) -> None:
        self.write(f"{module}/{build_file}", "")
        self.write(f"{module}/src/main/java/module-info.java", "module com.acme { exports com.acme; }")
        self.write(f"{module}/src/main/java/com/acme/package-info.java", "/** Ranges. */ package com.acme;")
        self.write(f"{module}/src/main/java/com/acme/Range.java", "package com.acme;\n" + RANGE.read_text())
        self.write(f"{module}/src/main/resources/Template.java", "class ${name} { '")
        self.write(f"{module}/src/test/java/com/acme/Demo.java", MAIN % ("Demo", "new Range(1, 2).length() == 1"))

    def test_maven(self) -> None:
        self.project(".", "pom.xml")
        self.write("target/generated-sources/delombok/com/acme/Range.java", BROKEN)
        with contextlib.chdir(self.folder):
            for path in (".", "src", "src/main", "src/main/java", "src/main/java/com/acme/Range.java"):
                self.expect(0, "verify", path, "--entry", "com.acme.Range")
            self.expect(0, "verify", ".")

    def test_gradle_with_modules(self) -> None:
        self.write("settings.gradle.kts", "")
        self.write("buildSrc/src/main/java/Tool.java", MAIN % ("Tool", "false"))
        self.project("core", "build.gradle.kts")
        self.write("core/build/tmp/com/acme/Range.java", BROKEN)
        self.write("app/src/main/java/com/acme/App.java", MAIN % ("App", "new Range(1, Made.TWO).length() == 2"))
        made = "package com.acme; class Made { static int TWO = 2; }"
        self.write("app/build/generated/sources/annotationProcessor/java/main/com/acme/Made.java", made)
        self.expect(0, "verify", self.folder)

    def test_what_is_passed_over_can_still_be_named(self) -> None:
        self.project(".", "pom.xml")
        self.expect(1, "verify", self.folder, "--entry", "com.acme.Demo")
        self.expect(1, "verify", self.folder, self.folder / "src/test")

    def test_a_class_among_the_tests_shadows_nothing_in_the_main_code(self) -> None:
        main, tests = "src/main/java/com/acme", "src/test/java/com/acme"
        self.write(f"{main}/Gap.java", "package com.acme; class Gap { static int of(int x) { return Math.abs(x); } }")
        self.write(f"{tests}/Math.java", "package com.acme; class Math { static int abs(int x) { return x; } }")
        for gap, code in ((-1, 1), (1, 0)):
            self.write(f"{tests}/Demo.java", MAIN % ("Demo", f"Math.abs(-1) == -1 && Gap.of(-1) == {gap}"))
            self.expect(code, "verify", self.folder, "--entry", "com.acme.Demo")
        self.write(f"{tests}/Gap.java", "package com.acme; class Gap { static int of(int x) { return 0; } }")
        self.refuses("class com.acme.Gap is also declared in", "verify", self.folder, "--entry", "com.acme.Demo")

    def test_a_package_may_be_called_build_or_target(self) -> None:
        self.write("src/main/java/build/target/A.java", "package build.target; class A { void m() { assert false; } }")
        self.expect(1, "verify", self.folder)

    def test_other_classes_may_use_libraries_that_are_not_there(self) -> None:
        self.project(".", "pom.xml")
        sources = "src/main/java/com/acme"
        self.write(f"{sources}/Web.java", "package com.acme; public class Web extends org.web.Controller {}")
        self.expect(0, "verify", self.folder, "--entry", "Range")
        self.write(f"{sources}/Rate.java", "package com.acme; public abstract class Rate { int get() { return 1; } }")
        self.write(f"{sources}/Flat.java", "package com.acme; public class Flat extends Rate {}")
        self.write(
            f"{sources}/Fee.java", "package com.acme; public class Fee { int of(Rate r) { return 1 / r.get(); } }"
        )
        self.expect(0, "verify", self.folder, "--entry", "Fee")
        free = "package com.acme; public class Free extends Rate %s { int get() { return 0; } }"
        self.write(f"{sources}/Free.java", free % "implements org.web.Bean")
        self.assertIn("cannot use com.acme.Free", self.expect(3, "verify", self.folder, "--entry", "Fee").stdout)
        self.write(f"{sources}/Free.java", free % "")
        self.expect(1, "verify", self.folder, "--entry", "Fee")

    def test_one_class_is_not_blamed_for_another_that_it_never_names(self) -> None:
        self.write("Key.java", "public class Key { public boolean equals(Object o) { return o instanceof Key; } }")
        self.write("Other.java", "public class Other { int f(Object o) { return o instanceof Other ? 1 / 0 : 0; } }")
        self.expect(0, "verify", self.folder, "--entry", "Key")
        self.expect(1, "verify", self.folder, "--entry", "Other")

    def test_a_replay_across_packages_says_that_javac_may_refuse_it(self) -> None:
        self.write("a/A.java", "package a; public class A {}")
        for access, count in (("public", 0), ("", 1)):
            self.write("b/B.java", f"package b; public class B {{ {access} int f(int x) {{ return 1 / x; }} }}")
            answer = jhorn_json("verify", self.folder / "a", self.folder / "b", "--replay", self.folder / "out")
            self.assertEqual(["javac may refuse" in caveat for caveat in answer["replay"]["caveats"]], [True] * count)

    def test_several_mains_are_listed(self) -> None:
        for name in ("Client", "Server"):
            self.write(f"src/main/java/com/acme/{name}.java", MAIN % (name, "true"))
        self.refuses("com.acme.Client, com.acme.Server; choose one with --entry com.acme.Client", "verify", self.folder)
        self.expect(0, "verify", self.folder, "--entry", "Server")

    def test_the_entry_of_a_folder_is_named(self) -> None:
        self.project(".", "pom.xml")
        self.write("src/main/java/com/acme/App.java", MAIN % ("App", "true"))
        self.assertRegex(self.expect(0, "verify", self.folder).stdout, r"com.acme.App.main\b.*\n?.*--entry")
        self.assertEqual(jhorn_json("verify", self.folder)["entry"], "com.acme.App.main")


class Colour(CommandTest):
    def on_terminal(self, *arguments: Word, **environment: str) -> str:
        screen, terminal = pty.openpty()
        shown = b""
        with subprocess.Popen([JHORN, *arguments], stdout=terminal, stderr=terminal, env=environment):
            os.close(terminal)
            with contextlib.suppress(OSError):  # How a terminal tells of its end.
                while chunk := os.read(screen, 1 << 16):
                    shown += chunk
        os.close(screen)
        return shown.decode().replace("\r\n", "\n")

    def test_only_on_a_terminal_that_wants_it(self) -> None:
        plain = self.expect(1, "verify", MIDPOINT).stdout
        self.assertNotIn("\x1b", plain)
        self.assertIn("\x1b[1;31mUNSAFE\x1b[0m", self.on_terminal("verify", MIDPOINT, NO_COLOR="").splitlines())
        self.assertIn("\x1b[1;31merror:", self.on_terminal("verify", self.main("int x = ;")))
        for environment in ({"NO_COLOR": "1"}, {"TERM": "dumb"}):
            self.assertNotIn("\x1b[1", self.on_terminal("verify", MIDPOINT, **environment))

    def test_never_in_what_programs_read(self) -> None:
        for arguments in (["verify", "--format", "json"], ["verify", "--format", "sarif"], ["horn"], ["ir"]):
            self.assertNotIn("\x1b[1", self.on_terminal(*arguments, FOO))

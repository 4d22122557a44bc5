"""Tests of `jhorn infer` as a command. What it reports is tested in tests/programs/infer."""

import json
from pathlib import Path

from command_test import CommandTest
from tools import ROOT, Json, jhorn, jhorn_json

PROGRAMS = ROOT / "tests" / "programs" / "infer"
PAYMENTS = PROGRAMS / "Payments.java"
CLEAN = "class Clean { int size(int[] all) { return all.length; } }\n"
FAULTY = """class Faulty {
    int size() {
        int[] all = null;
        return all.length;
    }
}
"""


def places(items: list[Json]) -> list[tuple[str, int]]:
    return [(Path(item["file"]).name, item["line"]) for item in items]


def described(answer: Json) -> list[str]:
    return [method["name"] for method in answer["methods"] if "contract" in method]


class Infer(CommandTest):
    def test_the_exit_code_says_whether_there_is_a_report(self) -> None:
        clean = jhorn("infer", self.write("Clean.java", CLEAN))
        self.assertEqual(clean.returncode, 0)
        self.assertEqual(clean.stdout, "No report.\n\n1 file, 1 line, 1 method: 1 complete, 0 partial, 0 skipped.\n")
        faulty = jhorn("infer", file := self.write("Faulty.java", FAULTY))
        self.assertEqual((faulty.returncode, faulty.stderr), (1, ""))
        self.assertIn(f"{file}:4:20: null-dereference: ", faulty.stdout)
        self.assertIn(f"  {file}:3:21: ", faulty.stdout)

    def test_the_output_is_the_same_for_any_number_of_jobs(self) -> None:
        for folder in (PROGRAMS, ROOT / "tests" / "differential" / "everyday"):
            outputs = {jhorn("infer", folder, "--explain", "--jobs", jobs).stdout for jobs in ("1", "2", "7")}
            self.assertEqual(len(outputs), 1)
            self.assertIn("anti-frame", outputs.pop())

    def test_a_contract_has_a_case_for_each_need(self) -> None:
        text = jhorn("infer", PAYMENTS, "--method", "pay").stdout
        self.assertIn("when method == CREDIT, requires card != null\n", text)
        self.assertIn("otherwise requires bank != null\n", text)
        self.assertNotIn("anti-frame", text)

    def test_a_method_is_chosen_by_any_end_of_its_name(self) -> None:
        file = self.write("a/b/C.java", "package a.b; class C { void f() {} void f(int x, C y) {} void ff() {} }")
        for name in ("f", "C.f", "a.b.C.f"):
            self.assertEqual(described(jhorn_json("infer", file, "--method", name)), ["a.b.C.f()", "a.b.C.f(int, C)"])
        self.assertEqual(described(jhorn_json("infer", file, "--method", "f(int,C)")), ["a.b.C.f(int, C)"])
        self.assertEqual(described(jhorn_json("infer", file)), [])
        absent = jhorn("infer", file, "--method", "g")
        self.assertEqual(absent.returncode, 2)
        self.assertIn("no method with a body in the given files is named 'g'", absent.stderr)

    def test_broken_files_and_methods_are_listed_and_the_rest_goes_on(self) -> None:
        self.write("Faulty.java", FAULTY)
        self.write("Broken.java", "class Broken {\n  int = 1;\n}")
        (self.folder / "Latin.java").write_bytes(b"// caf\xe9\nclass Latin {}")
        self.write("Mistyped.java", 'class Mistyped {\n\n  int f() { return "3"; }\n  void g() { new Broken(); } }')
        self.write("copy/Faulty.java", FAULTY)
        self.write("module-info.java", "module a { requires b; }")
        self.write("a/package-info.java", "@Deprecated package a;")
        answer = jhorn_json("infer", self.folder)
        self.assertEqual(places(answer["reports"]), [("Faulty.java", 4)] * 2)
        self.assertEqual(places(answer["leftOut"]), [("Broken.java", 2), ("Latin.java", 1), ("Mistyped.java", 3)])
        self.assertEqual([answer["summary"][key] for key in ("methods", "skipped", "unreadFiles")], [4, 1, 2])
        text = jhorn("infer", self.folder).stdout
        self.assertIn("2 reports; some code was left out.", text)
        self.assertIn("Mistyped.f(): String cannot be converted to int", text)

    def test_nothing_to_analyse_is_bad_input(self) -> None:
        self.assertEqual(jhorn("infer", self.folder / "Absent.java").returncode, 2)
        broken = jhorn("infer", self.write("Broken.java", "class Broken {"))
        self.assertEqual(broken.returncode, 2)
        self.assertIn("Broken.java:1:", broken.stderr)

    def test_the_source_tree_gives_contracts_but_no_reports(self) -> None:
        self.write("lib/Faulty.java", "package lib; public " + FAULTY)
        self.write(
            "lib/Sizes.java", "package lib; public class Sizes { public static int of(int[] a) { return a.length; } }"
        )
        user = self.write(
            "app/User.java", "package app; class User { lib.Faulty unused;\nint f() { return lib.Sizes.of(null); } }"
        )
        answer = jhorn_json("infer", user)
        self.assertEqual(places(answer["reports"]), [("User.java", 2)])
        self.assertIn(("Sizes.java", 1), places(answer["reports"][0]["trace"]))
        self.assertEqual([method["name"] for method in answer["methods"]], ["app.User.f()"])

    def test_line_ends_and_a_byte_order_mark_make_no_difference(self) -> None:
        outputs = set()
        for start, end in (("", "\n"), ("\ufeff", "\r\n"), ("", "\r")):
            file = self.write(
                "Faulty.java", start + FAULTY.replace("all.length", "all\n.clone()\n.length").replace("\n", end)
            )
            outputs.add(jhorn("infer", file, "--contracts").stdout)
        self.assertEqual(len(outputs), 1)
        self.assertIn("Faulty.java:5:2: null-dereference", outputs.pop())

    def test_sarif_has_the_reports_and_what_was_left_out(self) -> None:
        self.write("Faulty.java", FAULTY)
        self.write("Broken.java", "class Broken {")
        log = jhorn("infer", self.folder, "--format", "sarif").stdout
        self.assertEqual([result["ruleId"] for result in json.loads(log)["runs"][0]["results"]], ["null-dereference"])
        self.assertIn("this file was not analysed", log)

    def test_a_time_limit_never_passes_for_no_report(self) -> None:
        self.assertEqual(jhorn("infer", self.write("Clean.java", CLEAN), "--timeout", "0.000001").returncode, 3)

    def test_the_modular_stage_can_be_printed(self) -> None:
        text = jhorn(
            "ir", self.write("A.java", "class A { int f(Lib x) { return x.g(); } }"), "--stage", "modular"
        ).stdout
        self.assertIn("// source: A.f(Lib)", text)
        self.assertIn("call Lib.g(", text)

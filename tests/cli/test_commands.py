"""Tests of the command line, as a user or a script sees it."""

import hashlib
import json
import os
import pty
import subprocess
from pathlib import Path
from xml.etree import ElementTree

from command_test import FOO, MIDPOINT, RANGE, READINGS, WALLET, CommandTest
from tools import JHORN, ROOT, Word, jhorn_json

VALID_ASSERT = "CHECK( init(Main.main()), LTL(G assert) )"
NO_RUNTIME_EXCEPTION = "CHECK(init(Main.main()), LTL(G ! uncaught(java.lang.RuntimeException)))"
# Nobody knows whether this holds for all inputs, so only the time limit ends its verification.
COLLATZ = """long n = Verifier.nondetLong();
    Verifier.assume(n > 4 && n < 100000000);
    long start = n;
    while (n != 1) { n = n % 2 == 0 ? n / 2 : 3 * n + 1; assert n != start; }"""


def z3(file: Path) -> list[str]:
    return subprocess.run(["z3", "-T:60", file], capture_output=True, text=True, check=False).stdout.split()


class Usage(CommandTest):
    def test_runs_with_no_environment(self) -> None:
        process = subprocess.run([JHORN, "--version"], env={}, capture_output=True, text=True, check=True)
        self.assertRegex(process.stdout, r"^jhorn \d+\.\d+\.\d+\nZ3 \d+\.\d+\.\d+\n$")

    def test_help_has_examples_and_the_manual_has_every_option(self) -> None:
        self.assertIn("jhorn verify Range.java --invariants", self.expect(0, "--help").stdout)
        manual = (ROOT / "docs" / "commands.md").read_text()
        for command in ("verify", "horn", "compare", "ir", "run", "shape", "infer"):
            options = {
                word.strip(",.;") for word in self.expect(0, command, "--help").stdout.split() if word[:2] == "--"
            }
            self.assertIn("--timeout", options)
            self.assertEqual([option for option in options if option not in manual], [])

    def test_wrong_usage(self) -> None:
        self.refuses("name a command")
        self.refuses("'prove' is no command. The commands are verify, ", "prove", FOO)
        for option in ("--entry", "--property", "--replay", "--witness", "--certificate"):
            self.refuses(f"{option} has an empty value", "verify", FOO, option, "")
        self.refuses("PATH", "verify")
        self.refuses("--colour", "verify", FOO, "--colour")
        self.refuses("--heap", "verify", FOO, "--heap", "exact")
        self.refuses("--check", "verify", FOO, "--check", "assert,races")
        self.refuses("--engine", "verify", FOO, "--engine", "search", "--certificate", self.folder / "proof")
        for seconds in ("0", "-1", "nan", "inf", "soon"):
            self.refuses("--timeout", "verify", FOO, "--timeout", seconds)

    def test_bad_input(self) -> None:
        self.refuses("Missing.java", "verify", self.folder / "Missing.java")
        self.refuses("Main.java:3:", "verify", self.main("int x = ;"))
        self.refuses("jhorn: error: the entry Nowhere", "verify", FOO, "--entry", "Nowhere")
        self.refuses("has no method '<init>'", "verify", RANGE, "--entry", "Range.<init>")

    def test_output_never_replaces_source_or_is_left_half_written(self) -> None:
        program = self.main("assert false;")
        self.refuses("Java source", "horn", program, "-o", program)
        self.refuses("no folder", "verify", program, "--witness", self.folder / "missing" / "witness.graphml")
        self.refuses("is no folder", "verify", program, "--replay", program / "out")
        self.refuses("two options", "verify", program, "--witness", self.folder / "a", "--report", f"{self.folder}/./a")
        self.refuses("Main.java:3:", "horn", self.main("int x = ;"), "-o", self.folder / "clauses.smt2")
        self.assertEqual(os.listdir(self.folder), ["Main.java"])

    def test_closed_streams_are_bad_usage_and_no_crash(self) -> None:
        self.assertEqual(
            subprocess.run(["sh", "-c", '"$0" verify "$1" >&- 2>&-', JHORN, FOO], check=False).returncode, 2
        )


class Verify(CommandTest):
    def test_safe(self) -> None:
        self.assertRegex(self.expect(0, "verify", FOO).stdout, r"(?s)^SAFE\n.*Assumptions")

    def test_failure_shows_line_values_inputs_and_stack(self) -> None:
        program = self.main("int x = Verifier.nondetInt();\nassert x != 7;")
        text = self.expect(1, "verify", program).stdout
        self.assertRegex(text, r"^UNSAFE\n.*Main.java:4:1: the assertion fails\n")
        self.assertRegex(text, r"4 \| assert x != 7;\n.*x is 7\n")
        self.assertRegex(text, r"7 +\S*Main.java:3 +int x = Verifier.nondetInt\(\);")
        self.assertRegex(text, r"Main.main +\S*Main.java:4")

    def test_failure_has_the_message_that_a_jvm_shows(self) -> None:
        for statement, message in (
            ('assert x != 7 : "x is " + x;', "x is 7"),
            ("assert x != 7\n: x + 1;", "8"),
            ("assert x != 7;", None),
            ('try { assert x != 7 : "caught"; } catch (Error e) { }\nassert x != 7 : "later";', None),
            ("if (x == 7) x = (new int[2])[x];", "Index 7 out of bounds for length 2"),
            ("if (x == 7) x = new int[-x].length;", "-7"),
        ):
            program = self.main(f"int x = Verifier.nondetInt();\n{statement}")
            for arguments in (["verify"], ["verify", "--each"], ["run", "--inputs", "7"]):
                self.assertEqual(jhorn_json(*arguments, program)["failure"].get("message"), message, statement)

    def test_each_engine_finds_the_failure(self) -> None:
        program = self.main("int x = Verifier.nondetInt();\nassert x != 7;")
        for engine in ("search", "symbolic", "horn"):
            answer = jhorn_json("verify", program, "--engine", engine)
            self.assertEqual((answer["verdict"], answer["engine"], answer["inputs"]), ("unsafe", engine, ["7"]))
            self.assertEqual([answer["failure"][key] for key in ("kind", "file", "line")], ["assert", str(program), 4])

    def test_trace(self) -> None:
        program = self.main("int[] cells = new int[2];\nint i = Verifier.nondetInt();\nif (i == 2) cells[i] = 1;")
        text = self.expect(1, "verify", program, "--trace").stdout
        self.assertRegex(text, r"(?s)The run to line 5\n.*:3 +cells is int\[2\]#1\n.*:4 +i is 2\n.*:5 +uncaught")

    def test_trace_names_enum_constants_and_passes_over_their_making(self) -> None:
        program = self.main("enum Day { MON, TUE }\nDay day = Day.values()[args.length % 2];\nassert day == Day.MON;")
        text = self.expect(1, "verify", program, "--trace").stdout
        self.assertRegex(text, r"(?s)The run to line 5\n.*day is TUE")
        self.assertNotIn("<clinit>", text)

    def test_long_lists_of_inputs_are_condensed(self) -> None:
        program = self.main("int n = 0;\nwhile (Verifier.nondetBoolean()) assert ++n < 500;")
        self.assertIn("true (500 times)", self.expect(1, "verify", program).stdout)

    def test_checks_can_be_chosen(self) -> None:
        program = self.main("int x = Verifier.nondetInt();\nint y = x + 1;\nint z = 1 / x;")
        self.expect(0, "verify", "--check", "assert", program)
        for check, kind, line in (("exceptions", "exception", 5), ("assert,overflow", "overflow", 4)):
            failure = jhorn_json("verify", program, "--check", check)["failure"]
            self.assertEqual((failure["kind"], failure["line"]), (kind, line))

    def test_properties(self) -> None:
        program = self.main("assert args.length == 0;\nint z = 1 / Verifier.nondetInt();")
        self.expect(0, "verify", program, "--property", self.write("a.prp", f"\ufeff{VALID_ASSERT}\r\n"))
        self.expect(1, "verify", program, "--property", self.write("b.prp", NO_RUNTIME_EXCEPTION))
        deadlock = self.write("c.prp", "CHECK( init(Main.main()), LTL(G !deadlock) )")
        self.refuses("not a property", "verify", program, "--property", deadlock)
        self.refuses("cannot read", "verify", program, "--property", self.folder / "d.prp")

    def test_simplification_decides_the_proof(self) -> None:
        flags = ["--engine", "horn", "--heap", "class"]
        self.expect(0, "verify", FOO, *flags)
        self.assertIn("Leave out --no-simplify", self.expect(3, "verify", FOO, *flags, "--no-simplify").stdout)

    def test_invariants(self) -> None:
        answer = jhorn_json("verify", RANGE, "--invariants")
        self.assertIn({"subject": "Range", "formula": "lo <= hi"}, answer["invariants"])

    def test_certificate_is_a_horn_proof_even_where_running_proves_the_program(self) -> None:
        program = self.main("int n = 0;\nwhile (n < 1000) n++;\nassert n == 1000;")
        self.assertEqual(jhorn_json("verify", program)["engine"], "search")
        proof = self.folder / "proof.smt2"
        self.assertEqual(jhorn_json("verify", program, "--certificate", proof)["engine"], "horn")
        self.assertEqual(set(z3(proof)), {"unsat"})

    def test_unknown_names_what_has_no_model(self) -> None:
        answer = jhorn_json("verify", self.main("new java.util.zip.CRC32().update(1);"))
        self.assertRegex(answer["reason"], r"Main.java:3: .*CRC32.* has no model")
        self.assertFalse(answer["timedOut"])
        self.assertTrue(answer["advice"])

    def test_unknown_comes_early_when_the_rest_is_proved_and_hides_no_failure(self) -> None:
        body = "int n = 0;\nwhile (Verifier.nondetBoolean()) n = n < 50 ? n + 1 : 0;\nassert n <= LIMIT;\n"
        body += "if (n == 0) new java.util.zip.CRC32();"
        answer = jhorn_json("verify", self.main(body.replace("LIMIT", "50")))
        self.assertEqual(answer["verdict"], "unknown")
        self.assertIn("no run fails short of that", answer["reason"])
        self.expect(1, "verify", self.main(body.replace("LIMIT", "49")))

    def test_each(self) -> None:
        body = "int x = Verifier.nondetInt();\nassert x != 1;\nassert x != 1;\nif (x > 5 && x < 3)\nassert false;\nassert x != 2;"
        checks = jhorn_json("verify", self.main(body), "--each")["checks"]
        statuses = [(check["line"], check["status"], check.get("inputs")) for check in checks]
        expected = [(4, "fails", ["1"]), (5, "proved", None), (7, "unreachable", None), (8, "fails", ["2"])]
        self.assertEqual(statuses, expected)
        text = self.expect(1, "verify", self.folder, "--each").stdout
        self.assertIn("4 checks: 2 fail, 1 proved, 1 unreachable.", text)

    def test_each_leads_with_the_first_failure_in_the_source(self) -> None:
        source = "class T { static void f(int x) { assert x != 1; }\n"
        source += "public static void main(String[] args) { assert args.length != 2; f(args.length); } }"
        self.assertEqual(jhorn_json("verify", self.write("T.java", source), "--each")["failure"]["line"], 1)

    def test_each_lists_neither_the_harness_nor_the_throws_of_an_api(self) -> None:
        source = """public class Tags { int count(java.util.List<Object> all, int n) {
            if (n == 0) throw new IllegalArgumentException();
            if (n == 1) new java.util.zip.CRC32();
            return 1 / n; } }"""
        program = self.write("Tags.java", source)
        checks = jhorn_json("verify", program, "--each", "--timeout", "2")["checks"]
        self.assertEqual({check["file"] for check in checks}, {str(program)})
        self.assertNotIn("throw", [check["kind"] for check in checks])

    def test_boxing_is_no_check(self) -> None:
        program = self.main("Integer boxed = Verifier.nondetInt();\nassert args != null;")
        self.assertEqual([check["kind"] for check in jhorn_json("verify", program, "--each")["checks"]], ["assert"])

    def test_statistics(self) -> None:
        stats = jhorn_json("verify", READINGS, "--engine", "horn", "--stats")["stats"]
        self.assertIn("front end", stats["ms"])
        self.assertGreater(stats["counts"]["clauses"], 0)
        self.assertTrue(any(name.startswith("rule ") for name in stats["counts"]))

    def test_an_attempt_without_memory_is_no_error(self) -> None:
        answer = jhorn_json("verify", READINGS, "--engine", "symbolic", "--memory", "64")
        self.assertEqual(answer["verdict"], "unknown")


class TimeLimit(CommandTest):
    def test_every_command_stops_in_the_front_end(self) -> None:
        for command in ("verify", "horn", "compare", "ir", "run"):
            answer = json.loads(self.expect(3, command, FOO, "--timeout", "0.000001", "--format", "json").stdout)
            self.assertIn("while reading the sources", answer["reason"])

    def test_run_stops(self) -> None:
        self.assertIn("ran out", self.expect(3, "run", self.main("while (true) {}"), "--timeout", "0.3").stderr)

    def test_verify_stops_and_shows_progress_only_on_a_terminal(self) -> None:
        program = self.main(COLLATZ)
        process = self.expect(3, "verify", program, "--timeout", "0.8")
        self.assertRegex(process.stdout, r"(?s)^UNKNOWN\nthe time limit.*--timeout")
        self.assertEqual(process.stderr, "")

        screen, terminal = pty.openpty()
        with subprocess.Popen([JHORN, "verify", program], stdout=subprocess.DEVNULL, stderr=terminal) as running:
            os.close(terminal)
            shown = os.read(screen, 1000).decode()
            running.terminate()
        os.close(screen)
        self.assertRegex(shown, r"\d+ s: \w+")


class Evidence(CommandTest):
    def replay(self, *arguments: Word) -> str:
        """Runs the commands that jhorn prints, as a shell would, and gives what the JVM says."""
        replay = jhorn_json("verify", *arguments, "--replay", self.folder / "it's a replay")["replay"]
        self.assertEqual(replay["caveats"], [])
        script = " && ".join(replay["commands"])
        return subprocess.run(script, shell=True, capture_output=True, text=True, check=False).stderr

    def test_replay_with_packages_arguments_and_awkward_text(self) -> None:
        self.write("src/app/util/Unused.java", "package app.util; public class Unused {}")
        source = r"""package app;
            import org.sosy_lab.sv_benchmarks.Verifier;
            class Start {
                app.util.Unused unused;
                public static void main(String[] args) throws Exception {
                    if (args.length != 1 || !args[0].equals("*/ \"\n")) return;
                    if (!Verifier.nondetString().equals("é\\u, \"x\"") || System.in.read() != 'q') return;
                    assert Verifier.nondetChar() != 'z' || !Double.isNaN(Verifier.nondetDouble());
                }
            }"""
        program = self.write("src/app/Start.java", source)
        self.assertRegex(self.replay(program), r"AssertionError\s+at app.Start.main\(Start.java:8\)")
        self.assertEqual(program.read_text(encoding="utf-8"), source)

    def test_replay_of_a_client_in_a_package(self) -> None:
        program = self.write("shop/Wallet.java", "package shop;\n" + WALLET.read_text().replace("public ", ""))
        self.assertRegex(self.replay(program), r"AssertionError\s+at shop.Wallet.balance")

    def test_replay_says_what_it_cannot_force(self) -> None:
        program = self.main("assert System.currentTimeMillis() != 12;")
        text = self.expect(1, "verify", program, "--replay", self.folder / "out").stdout
        self.assertRegex(" ".join(text.split()), r"Main.java:3 comes from outside \(a clock.*cannot force")

    def test_replay_of_private_entries(self) -> None:
        source = """class Hidden {
            private static class Inner { public static void main(String[] args) { assert false; } }
            private static void twice(int x) { assert x != 3; }
            private static void twice(long x) { }
            private void first(byte[] bytes, String... names) { assert bytes.length == 0; }
        }"""
        program = self.write("Hidden.java", source)
        for entry in ("Hidden.Inner.main", "Hidden.twice", "Hidden.first"):
            frame = entry.replace(".Inner", ".?Inner")
            self.assertRegex(self.replay(program, "--entry", entry), rf"AssertionError\s+at {frame}")

    def test_replay_says_when_the_error_is_lost(self) -> None:
        for handler, count in (("catch (Error e) { }", 1), ("finally { return; }", 1), ("finally { }", 0)):
            program = self.main(f"try {{ assert Verifier.nondetInt() != 3; }} {handler}")
            caveats = jhorn_json("verify", program, "--replay", self.folder / "out")["replay"]["caveats"]
            self.assertEqual(["catch its error" in caveat for caveat in caveats], [True] * count)

    def test_replay_replaces_only_its_own_files(self) -> None:
        self.main("assert Verifier.nondetBoolean();")
        for _ in range(2):
            self.expect(1, "verify", self.folder, "--replay", self.folder)
        mine = self.write("sources.txt", "mine")
        self.refuses("overwrite", "verify", MIDPOINT, "--replay", self.folder)
        self.assertEqual(mine.read_text(), "mine")

    def test_witness(self) -> None:
        body = 'boolean a = Verifier.nondetLong() == -5;\nboolean b = Verifier.nondetString().equals("<&>");\n'
        program = self.main(body + "assert !(Verifier.nondetDouble() == 1.5 && a && b);")
        witness = self.folder / "witness.graphml"
        self.expect(1, "verify", program, "--property", self.write("p.prp", VALID_ASSERT), "--witness", witness)

        def data(element: ElementTree.Element) -> dict[str, str | None]:
            return {item.attrib["key"]: item.text for item in element.findall("{*}data")}

        root = ElementTree.parse(witness).getroot()
        (graph,) = root.findall("{*}graph")
        self.assertEqual(data(graph)["programhash"], hashlib.sha256(program.read_bytes()).hexdigest())
        self.assertEqual(data(graph)["specification"], VALID_ASSERT)
        self.assertRegex(data(graph)["creationtime"] or "", r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$")
        edges = [
            data(edge) for edge in graph.findall("{*}edge") if "Main" in (data(edge).get("assumption.scope") or "")
        ]
        expected = [("3", "x = -5"), ("4", 'x.equals("<&>")'), ("5", 'Double.parseDouble("1.5")')]
        self.assertEqual([(edge["startline"], edge["assumption"]) for edge in edges], expected)
        nodes = [data(node) for node in graph.findall("{*}node")]
        self.assertEqual((nodes[0], nodes[-1]), ({"entry": "true"}, {"violation": "true"}))
        used = {item.attrib["key"] for item in root.iterfind(".//{*}data")}
        self.assertEqual(used, {key.attrib["id"] for key in root.findall("{*}key")})

    def test_no_evidence_of_failure_for_a_safe_program(self) -> None:
        self.expect(0, "verify", FOO, "--witness", self.folder / "witness", "--replay", self.folder / "replay")
        self.assertEqual(os.listdir(self.folder), [])


class OtherCommands(CommandTest):
    def test_z3_agrees_on_the_clauses(self) -> None:
        clauses = self.folder / "clauses.smt2"
        for program, answer in (
            (FOO, "sat"),
            (RANGE, "sat"),
            (READINGS, "sat"),
            (MIDPOINT, "unsat"),
            (WALLET, "unsat"),
        ):
            self.assertEqual(self.expect(0, "horn", program, "-o", clauses).stdout, "")
            self.assertEqual(z3(clauses), [answer], program)
        self.assertEqual(self.expect(0, "horn", WALLET).stdout, clauses.read_text())
        self.assertEqual(jhorn_json("horn", WALLET)["clauses"], clauses.read_text())

    def test_keeping_to_one_object_loses_no_failure(self) -> None:
        """A run finds these failures first, so only the clauses show whether a proof would miss them."""
        clauses = self.folder / "clauses.smt2"
        programs = sorted((ROOT / "tests/programs/one_object").glob("*.java"))
        self.assertGreater(len(programs), 2)
        for program in programs:
            self.expect(0, "horn", program, "--summaries", "-o", clauses)
            is_safe = program.read_text().startswith("// expect: safe")
            self.assertEqual(z3(clauses), ["sat" if is_safe else "unsat"], program)

    def test_compare(self) -> None:
        answer = jhorn_json("compare", FOO)
        naive, simplified = answer["naive"], answer["simplified"]
        self.assertEqual((naive["verdict"], simplified["verdict"]), ("unknown", "safe"))
        self.assertIn({"subject": "A", "formula": "i == 0 || i == 42"}, naive["invariants"])
        self.assertLess(simplified["pulls"], naive["pulls"])
        self.assertTrue(simplified["rules"])
        self.assertRegex(self.expect(0, "compare", FOO).stdout, r"(?s)Horn proof +none +proved.*i == 0 \|\| i == 42")

    def test_ir_stages_and_trace(self) -> None:
        lowered, naive, simplified = (
            self.expect(0, "ir", READINGS, "--stage", stage).stdout.count("pull")
            for stage in ("lowered", "naive", "simplified")
        )
        self.assertTrue(0 == lowered < simplified < naive)
        traced = jhorn_json("ir", READINGS, "--trace-rules", "--stats")
        fired = sum(count for name, count in traced["stats"]["counts"].items() if name.startswith("rule "))
        self.assertEqual(len(traced["firings"]), fired)
        self.assertIn(traced["firings"][0]["rule"], self.expect(0, "ir", READINGS, "--trace-rules").stdout)

    def test_standard_input_has_no_lone_surrogate(self) -> None:
        program = self.main("assert new java.io.InputStreamReader(System.in).read() != 0xd800;")
        self.expect(0, "run", program, "--inputs", r'"\ud800"')
        self.expect(1, "run", program, "--inputs", r'"\ud800\udc00"')

    def test_run(self) -> None:
        program = self.main('int x = Verifier.nondetInt();\nSystem.out.println("é" + x);\nassert x != -7;')
        self.assertEqual(self.expect(0, "run", program, "--inputs", "3").stdout, "é3\n")
        failed = self.expect(1, "run", program, "--inputs", "-7")
        self.assertEqual(failed.stdout, "é-7\n")
        self.assertIn("Main.java:5:1: the assertion fails", failed.stderr)
        answer = jhorn_json("run", program, "--inputs", "-7", "--stage", "simplified")
        self.assertEqual((answer["outcome"], answer["output"], answer["failure"]["line"]), ("failed", "é-7\n", 5))
        self.assertIn("drew only 1 input;", self.expect(0, "run", program, "--inputs", "3, true").stderr)
        self.refuses("--inputs", "run", program)
        self.refuses("true", "run", program, "--inputs", "true")

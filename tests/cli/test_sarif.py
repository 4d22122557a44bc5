"""Tests of `--format sarif`. The numbers in the comments are sections of the SARIF 2.1.0 standard."""

import contextlib
import json

from command_test import FOO, SAMPLES, WALLET, CommandTest
from tools import Json, Word


def place(location: Json) -> tuple[str, int]:
    physical = location["physicalLocation"]
    return physical["artifactLocation"]["uri"], physical["region"]["startLine"]


def flow(result: Json) -> list[tuple[int, int, str]]:
    """The line, depth and message of each step. GitHub refuses a location without a file."""
    ((thread,),) = (code["threadFlows"] for code in result["codeFlows"])
    return [
        (place(at)[1], step["nestingLevel"], at["message"]["text"])
        for step in thread["locations"]
        for at in [step["location"]]
    ]


class Sarif(CommandTest):
    def sarif(self, code: int, *arguments: Word) -> Json:
        """The one run, after checking what the standard asks of every log."""
        with contextlib.chdir(self.folder):
            log = json.loads(self.expect(code, *arguments, "--format", "sarif").stdout)
        self.assertEqual(log["version"], "2.1.0")
        (run,) = log["runs"]
        self.assertEqual(run["tool"]["driver"]["name"], "jhorn")
        self.assertEqual(run["columnKind"], "unicodeCodePoints")  # 3.14.27
        self.assertEqual(run["originalUriBaseIds"]["SRCROOT"]["uri"], self.folder.resolve().as_uri() + "/")  # 3.14.14
        for result in run["results"]:
            self.assertEqual(run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"], result["ruleId"])
            self.assertEqual(result["kind"] == "fail", result["level"] != "none")  # 3.27.9
            self.assertEqual(len(result["locations"]), 1)
        return dict(run)

    def test_a_proof_has_no_result(self) -> None:
        run = self.sarif(0, "verify", FOO)
        self.assertEqual((run["results"], run["invocations"]), ([], [{"executionSuccessful": True}]))

    def test_a_failure_flows_through_calls_and_stores(self) -> None:
        (result,) = self.sarif(1, "verify", WALLET)["results"]
        self.assertEqual((result["ruleId"], place(result["locations"][0])), ("assert", (WALLET.as_uri(), 22)))
        self.assertIn("wallet1.pay(1);", result["message"]["text"])
        steps = flow(result)
        self.assertIn((15, 0, "enters Wallet.pay, this is Wallet#1, price is 1"), steps)
        self.assertIn((17, 0, "Wallet#1.coins = -1"), steps)
        self.assertEqual(steps[-1], (22, 0, "the assertion fails; coins is -1"))

    def test_depth_follows_exceptions_and_callbacks_of_the_library(self) -> None:
        body = """try { java.util.List.of(4).forEach(n -> refuse(n)); } catch (IllegalStateException e) { }
            int[] none = {};
            none[0] = 1; }
            static void refuse(int n) { throw new IllegalStateException();"""
        (result,) = self.sarif(1, "verify", self.main(body))["results"]
        depths = {line: depth for line, depth, _ in flow(result)}
        self.assertEqual((result["ruleId"], depths[6], depths[5]), ("exception", 2, 0))

    def test_a_long_run_keeps_its_start_and_its_end(self) -> None:
        steps = flow(self.sarif(1, "verify", self.main("for (int i = 0; ; i++)\nassert i < 20000;"))["results"][0])
        self.assertLess(len(steps), 1000)
        told = " ".join(text for _, _, text in steps)
        self.assertRegex(told, r"i is 0\b.*left out.*i is 19999\b.*the assertion fails")

    def test_each_gives_every_failure_and_what_is_open(self) -> None:
        body = "int x = Verifier.nondetInt();\nassert x != 1;\nx = 5 / x;\nnew java.util.zip.CRC32();\nassert x != 9;"
        results = self.sarif(1, "verify", self.main(body), "--each")["results"]
        kinds = [(place(result["locations"][0])[1], result["ruleId"], result["kind"]) for result in results]
        self.assertEqual(kinds[:2], [(4, "assert", "fail"), (5, "exception", "fail")])
        self.assertEqual(flow(results[0])[1], (3, 0, "x is 1"))
        self.assertEqual(flow(results[1])[1], (3, 0, "x is 0"))
        body = "boolean b = Verifier.nondetBoolean();\nif (b) new java.util.zip.CRC32();\nassert !b;"
        (result,) = self.sarif(3, "verify", self.main(body), "--each")["results"]
        self.assertEqual((result["kind"], place(result["locations"][0])), ("open", ("Main.java", 5)))

    def test_a_failure_in_a_call_of_the_client_has_a_place_in_the_users_code(self) -> None:
        self.write(
            "T.java", "class T {\nstatic java.util.Comparator order() { return java.util.Comparator.naturalOrder(); } }"
        )
        for flags in ([], ["--each"]):
            (result, *_) = self.sarif(1, "verify", "T.java", *flags)["results"]
            self.assertEqual(place(result["locations"][0]), ("T.java", 2))
            self.assertNotIn("<client>", self.expect(1, "verify", self.folder, *flags).stdout)

    def test_unknown_is_not_silent(self) -> None:
        (invocation,) = self.sarif(3, "verify", self.main("new java.util.zip.CRC32();"))["invocations"]
        self.assertIn("CRC32", invocation["toolExecutionNotifications"][0]["message"]["text"])
        (stopped,) = self.sarif(3, "verify", FOO, "--timeout", "0.000001")["invocations"]
        self.assertEqual(
            (stopped["executionSuccessful"], stopped["toolExecutionNotifications"][0]["level"]), (False, "error")
        )

    def test_text_stays_text(self) -> None:
        self.write("a b#é/T.java", 'class T { void m() { /*😀*/ assert "{0} [link](1)".isEmpty(); } }')
        (result,) = self.sarif(1, "verify", "a b#é/../a b#é/T.java")["results"]
        self.assertIn("{{0}} [link] (1)", result["message"]["text"])  # 3.11.5, 3.11.6
        expected = {
            "artifactLocation": {"uri": "a%20b%23%C3%A9/T.java", "uriBaseId": "SRCROOT"},
            "region": {"startLine": 1, "startColumn": 28},
        }
        self.assertEqual(result["locations"][0]["physicalLocation"], expected)

    def test_shape(self) -> None:
        (result,) = self.sarif(1, "shape", SAMPLES / "Rotation.java")["results"]
        self.assertEqual((result["ruleId"], place(result["locations"][0])[1]), ("second-parent", 24))
        self.assertIn((24, 1, "Node#2.right = Node#1"), flow(result))
        self.assertNotIn("String[", str(flow(result)))

    def test_infer(self) -> None:
        self.write("Broken.java", "class Broken { void m( }")
        run = self.sarif(1, "infer", SAMPLES / "Mailer.java", "Broken.java")
        self.assertEqual([result["ruleId"] for result in run["results"]], ["null-dereference", "resource-leak"])
        self.assertEqual(flow(run["results"][0])[0][0], 19)
        (notification,) = run["invocations"][0]["toolExecutionNotifications"]
        self.assertEqual(place(notification["locations"][0]), ("Broken.java", 1))

    def test_only_for_commands_that_look_for_problems(self) -> None:
        self.refuses("--format", "horn", FOO, "--format", "sarif")

"""Tests of `--report`, in a browser. With JHORN_SCREENSHOTS=FOLDER, each test leaves a picture of its page there."""

import os
from pathlib import Path

from browser import Browser
from command_test import FOO, RANGE, SAMPLES, WALLET, CommandTest
from tools import Word


class Report(CommandTest):
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def open(self, code: int, *arguments: Word) -> None:
        self.page = self.folder / "report.html"
        self.expect(code, *arguments, "--report", self.page)
        self.browser.open(self.page)

    def tearDown(self) -> None:
        if folder := os.environ.get("JHORN_SCREENSHOTS"):
            Path(folder, f"{self.id()}.png").write_bytes(self.browser.screenshot())
        self.assertEqual(self.browser.errors(), [])
        self.assertEqual([url for url in self.browser.requests() if url != "data:,"], [self.page.resolve().as_uri()])

    def beside(self, line: int, selector: str = ".badge") -> list[str]:
        return self.browser.texts(f'.line[data-line="{line}"] .beside {selector}')

    def below(self, line: int) -> list[str]:
        return self.browser.texts(f'.line[data-line="{line}"] + .note')

    def test_a_proof_has_its_invariant_at_the_class(self) -> None:
        self.open(0, "verify", RANGE)
        self.assertEqual(self.browser.texts(".verdict"), ["SAFE"])
        self.assertEqual(self.below(11), ["InvariantRangelo <= hi"])
        self.assertIn("assert: proved", self.beside(32))
        self.assertEqual(self.browser.texts(".line > code"), RANGE.read_text().splitlines())
        self.assertIn("assert", self.browser.texts(".keyword"))

    def test_a_loop_has_its_invariant_with_each_too(self) -> None:
        body = "int n = 0;\nwhile (Verifier.nondetBoolean()) n = n < 50 ? n + 1 : 0;\nassert n <= 50;"
        for flags in ([], ["--each"]):
            self.open(0, "verify", self.main(body), *flags)
            self.assertRegex(self.below(4)[0], r"^Invariantloop.*n <= 50")

    def test_each_check_has_its_status(self) -> None:
        body = "int x = Verifier.nondetInt();\nassert x != 1;\nassert x != 1;\nif (x > 5 && x < 3)\nassert false;\nx = 1 / x;"
        self.open(1, "verify", self.main(body))
        statuses = [self.beside(line) for line in (4, 5, 7, 8)]
        self.assertEqual(
            statuses, [["assert: fails"], ["assert: proved"], ["assert: unreachable"], ["division: fails"]]
        )
        self.assertEqual(len(self.browser.texts(".problem")), 2)

    def test_unknown_says_why(self) -> None:
        self.open(
            3,
            "verify",
            self.main("boolean b = Verifier.nondetBoolean();\nif (b) new java.util.zip.CRC32();\nassert !b;"),
        )
        self.assertIn("CRC32", self.browser.texts("header p")[0])
        self.assertEqual(self.beside(5), ["assert: unknown"])

    def test_the_page_adds_to_the_output_and_changes_nothing_in_it(self) -> None:
        counting = self.main("int n = 0;\nwhile (n < 1000) n++;\nassert n == 1000;")
        for code, program in ((0, counting), (1, WALLET)):
            self.open(code, "verify", program)
            plain = self.expect(code, "verify", program, "--format", "json").stdout
            self.assertEqual(
                self.expect(code, "verify", program, "--format", "json", "--report", self.page).stdout, plain
            )

    def test_a_failing_run_can_be_stepped_through(self) -> None:
        self.open(1, "verify", WALLET)
        self.assertIn("wallet1.pay(1);", self.browser.texts(".problem pre")[0])
        self.browser.click('.trace a[data-line="15"]')
        self.browser.click('button[data-move="1"]')
        self.browser.press("ArrowRight")
        self.assertEqual(self.browser.texts(".line.current > code"), ["        coins -= price;"])
        self.assertEqual(self.browser.texts(".bubble"), ["Wallet#1.coins = -1"])
        self.browser.press("ArrowLeft")
        self.browser.press("ArrowLeft")
        self.assertIn("price is 1", self.browser.texts(".bubble")[0])

    def test_source_text_stays_text(self) -> None:
        markup = "</script></code><img src=x.png onerror=document.title=1>&amp;<!--"
        lines = [f"/* {markup}", "*/ class T {", f'\tvoid m(String é) {{ Integer.parseInt("{markup}"); }}', "}"]
        program = self.folder / '"><b id=name>.java'
        program.write_bytes(("\ufeff" + "\r\n".join(lines)).encode())
        self.open(1, "verify", program)
        self.assertEqual(self.browser.texts(".line > code"), lines)
        self.assertEqual(self.browser.texts(".comment"), [lines[0], "*/"])
        self.assertIn(markup, self.below(3)[0])
        self.assertEqual(self.browser.texts("img, #name"), [])

    def test_infer(self) -> None:
        self.write("Broken.java", "class Broken { void m( }")
        self.open(1, "infer", SAMPLES / "Mailer.java", self.folder / "Broken.java")
        self.assertEqual(self.browser.texts(".problem .badge"), ["null-dereference", "resource-leak"])
        self.assertRegex(self.below(22)[0], r"(?s)^ContractMailer.addressOf.*requires user != null")
        self.assertEqual(self.browser.texts(".card dt"), ["Broken.java:1"])
        self.browser.press("ArrowRight")
        self.assertRegex(self.browser.texts(".line.current > code")[0], r"owner : null;$")
        self.assertNotIn("requires", self.expect(1, "infer", SAMPLES / "Mailer.java", "--report", self.page).stdout)

    def test_compare(self) -> None:
        self.open(0, "compare", FOO)
        naive, simplified = ".ir:first-child", ".ir:last-child"
        self.assertRegex(self.beside(13, f"{naive} .push")[0], r"^push A\(.*42\)")
        self.assertEqual(len(self.beside(14, f"{naive} .pull")), 1)
        self.assertEqual(self.browser.texts(f".beside {simplified} :is(.pull, .push)"), [])
        self.assertIn("pull-after-push", self.beside(14, f"{simplified} .rule"))
        self.assertEqual(self.below(18), ["Naive invariantAi == 0 || i == 42"])
        self.assertEqual(self.browser.texts(".figures .badge"), ["Horn proof: none", "Horn proof: proved"])
        self.assertTrue(self.browser.texts(".listing .pull"))

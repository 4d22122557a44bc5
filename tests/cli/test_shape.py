"""Tests of `jhorn shape`."""

from command_test import CommandTest
from tools import ROOT, Json, Word, jhorn, jhorn_json

ROTATION = ROOT / "samples" / "Rotation.java"
PROGRAMS = ROOT / "tests" / "programs" / "shape"
HEAD = """import org.sosy_lab.sv_benchmarks.Verifier;
public class Main {
static class Node { int key; Node next; }
static Node anyList() {
    Node head = null;
    while (Verifier.nondetBoolean()) { Node n = new Node(); n.next = head; head = n; }
    return head;
}
"""
FIRST_LINE = HEAD.count("\n") + 1
PAIR = """static Node pair(int low, int high) {
    Node a = new Node(), b = new Node();
    a.key = low; b.key = high; a.next = b;
    return a;
}
"""


def summaries(answer: Json) -> dict[str, str]:
    return {
        f"{method['method']} {root['name']}": root["summary"]
        for method in answer["methods"]
        for root in method["roots"]
    }


def reports(answer: Json) -> list[tuple[str, int, str]]:
    return [(report["kind"], report["line"], report["method"]) for report in answer["reports"]]


class Shapes(CommandTest):
    def survey(self, text: str, *options: Word, name: str = "Main.java") -> Json:
        return jhorn_json("shape", self.write(name, text), *options)

    def lists(self, members: str, *options: Word) -> Json:
        """The members start on FIRST_LINE."""
        return self.survey(f"{HEAD}{members}\n}}", *options)

    def test_names_the_store_and_draws_its_heap(self) -> None:
        process = jhorn("shape", ROTATION, "--dot", self.folder / "heaps.dot")
        self.assertEqual(process.returncode, 1, process.stderr)
        for part in (
            "1 report.",
            "result: binary tree over left, right",
            "root: not always a binary tree over left, right",
            "Rotation.java:24:15: second parent",
            "24 | pivot.right = top;",
        ):
            self.assertIn(part, process.stdout)
        self.assertIn('[label="right", color=red', (self.folder / "heaps.dot").read_text())

    def test_the_inputs_of_a_report_fail_the_matching_assert(self) -> None:
        (report,) = jhorn_json("shape", ROTATION)["reports"]
        self.assertEqual(jhorn("run", ROTATION, "--inputs", ", ".join(report["inputs"])).returncode, 1)

    def test_sharing_that_the_code_repairs_is_no_report(self) -> None:
        repaired = self.folder / "Rotation.java"
        repaired.write_text(ROTATION.read_text().replace("= pivot.left", "= pivot.right"))
        process = jhorn("shape", repaired)
        self.assertEqual((process.returncode, process.stdout.splitlines()[0]), (0, "No report."))
        self.assertIn("root: binary tree over left, right", process.stdout)

    def test_roots_are_parameters_results_statics_and_locals_but_no_cursors(self) -> None:
        answer = self.lists("""static Node all;
            static Node rest(Node list) { return list == null ? null : list.next; }
            public static void main(String[] args) {
                all = rest(anyList());
                Node own = anyList(), cursor = own;
                while (cursor != null) cursor = cursor.next;
            }""")
        names = ["anyList all", "anyList result", "rest list", "rest all", "rest result", "main all", "main own"]
        self.assertEqual(summaries(answer), {f"Main.{name}": "list over next" for name in names})

    def test_a_parameter_that_is_assigned_is_named_as_the_argument(self) -> None:
        answer = self.lists("""static void walk(Node list) { while (list != null) list = list.next; }
            public static void main(String[] args) { walk(anyList()); }""")
        self.assertEqual(summaries(answer)["Main.walk the original list"], "list over next")

    def test_a_cycle_is_blamed_on_its_maker_even_if_an_assert_would_end_the_run(self) -> None:
        answer = self.lists("""static void close(Node list) { if (list != null) list.next = list;
                assert list == null; }
            static boolean isEmpty(Node list) { return list == null; }
            public static void main(String[] args) { Node list = anyList(); close(list); isEmpty(list); }""")
        self.assertEqual(reports(answer), [("cycle", FIRST_LINE, "Main.close")])
        self.assertEqual(summaries(answer)["Main.isEmpty list"], "not always a list over next")

    def test_order_is_broken_by_a_store_to_a_key(self) -> None:
        program = """static void bump(Node list) { list.key += %d; }
            public static void main(String[] args) { bump(pair(1, 3)); }"""
        self.assertEqual(reports(self.lists(program % 2 + PAIR)), [("order", FIRST_LINE, "Main.bump")])
        self.assertEqual(summaries(self.lists(program % 1 + PAIR))["Main.bump list"], "list over next; sorted by key")

    def test_an_order_that_is_only_chance_is_no_report(self) -> None:
        program = """static void bump(Node list) { list.key += 2; }
            public static void main(String[] args) { bump(pair(1, 3)); bump(pair(3, 1)); }"""
        answer = self.lists(program + PAIR)
        self.assertEqual((reports(answer), summaries(answer)["Main.bump list"]), ([], "list over next"))

    def test_a_list_that_is_built_without_a_look_at_its_keys_is_not_meant_to_be_sorted(self) -> None:
        program = """static Node make() { return pair(Verifier.nondetInt(), 0); }
            public static void main(String[] args) { Node list = make(); if (list.key < list.next.key) list.key++; }"""
        self.assertEqual(reports(self.lists(program + PAIR)), [])

    def test_a_dummy_head_does_not_count_for_the_order(self) -> None:
        source = (PROGRAMS / "HeaderedList.java").read_text()
        answer = self.survey(source, name="HeaderedList.java")
        self.assertEqual(reports(answer), [])
        self.assertEqual(
            summaries(answer)["HeaderedList.add header"], "list over next; sorted by key after its first node"
        )
        self.assertTrue(answer["methods"][1]["roots"][0]["sorted"][0]["skipsFirstNode"])
        broken = self.survey(source.replace("p.next.key < key", "p.next.key > key"), name="HeaderedList.java")
        self.assertEqual([(kind, method) for kind, _, method in reports(broken)], [("order", "HeaderedList.add")])

    def test_a_ring_is_no_report_and_its_doubts_do_not_wait_for_the_time_limit(self) -> None:
        process = jhorn("shape", PROGRAMS / "SentinelRing.java")
        self.assertEqual(process.returncode, 0, process.stdout)
        self.assertIn("ring: not always a list over next", process.stdout)
        self.assertNotIn("time limit", process.stdout)

    def test_a_rotation_is_not_taken_for_a_back_link(self) -> None:
        answer = jhorn_json("shape", PROGRAMS / "InsertAtRoot.java")
        self.assertEqual(summaries(answer)["InsertAtRoot.main root"], "binary tree over left, right; sorted by key")

    def test_links_in_either_order_and_without_back_links(self) -> None:
        answer = self.survey("""public class Main {
            static class Node { Node right, up, left; int key; Node(int key) { this.key = key; } }
            public static void main(String[] args) {
                Node root = new Node(2);
                { Node low = new Node(1); root.left = low; low.up = root; }
                { Node high = new Node(3); root.right = high; high.up = root; }
            } }""")
        self.assertEqual(summaries(answer)["Main.main root"], "binary tree over left, right; sorted by key")

    def test_a_class_without_main_has_its_fields_as_roots_and_a_client(self) -> None:
        stack = """public class Main {
            private static class Node { Node next; }
            private Node top;
            public void push() { Node n = new Node(); n.next = top; top = n; }
            public void sink() { if (top != null && top.next != null)
                top.next.next = top; }
        }"""
        answer = self.survey(stack)
        self.assertEqual(reports(answer), [("cycle", 6, "Main.sink")])
        self.assertEqual(answer["reports"][0]["root"], "top")
        self.assertIn("sink()", answer["reports"][0]["client"][-1])

    def test_what_has_no_model_is_unknown(self) -> None:
        answer = self.lists("""public static void main(String[] args) {
            Node list = anyList();
            new java.util.concurrent.Phaser().arrive(); }""")
        tree = answer["methods"][-1]["roots"][0]["tree"]
        self.assertEqual(tree["status"], "unknown")
        self.assertIn("Phaser has no model", tree["reason"])

    def test_a_link_is_not_mistaken_for_the_field_that_hides_it(self) -> None:
        program = """static class Sub extends Node { Node %s; }
            static void tie(Node list) { list.next = list; }
            public static void main(String[] args) { tie(new Sub()); }"""
        self.assertEqual(summaries(self.lists(program % "next"))["Main.tie list"], "unknown whether a list over next")
        self.assertEqual(summaries(self.lists(program % "other"))["Main.tie list"], "not always a list over next")

    def test_a_hidden_key_leaves_only_the_order_unknown(self) -> None:
        program = """static class Sub extends Node { int %s = 2; }
            static Node make(int key) { Node list = new Node(); list.key = key; list.next = new Sub(); return list; }
            public static void main(String[] args) { make(1); }"""
        hidden, plain = (summaries(self.lists(program % name))["Main.make result"] for name in ("key", "other"))
        self.assertEqual(hidden, "list over next; unknown whether sorted by key")
        self.assertEqual(plain, "list over next; sorted by key after its first node")

    def test_a_cycle_through_a_namesake_is_not_called_a_list(self) -> None:
        answer = self.survey("""public class Main {
            static class A { Object next; }
            static class B { Object next; }
            static void tie(A list) { ((B) ((A) list.next).next).next = list; }
            public static void main(String[] args) {
                A first = new A(), second = new A();
                first.next = second; second.next = new B();
                tie(first); second.next = null; } }""")
        self.assertEqual(summaries(answer)["Main.tie list"], "unknown whether a list over next")

    def test_classes_with_links_of_the_same_names(self) -> None:
        answer = self.survey("""public class Main {
            interface Term {}
            record Sum(Term left, Term right) implements Term {}
            record Product(Term left, Term right) implements Term {}
            static Term make(boolean sum) {
                return sum ? new Sum(make(false), null) : new Product(new Product(null, null), null); }
            public static void main(String[] args) { new Sum(make(true), make(false)); } }""")
        self.assertEqual(reports(answer), [])
        tree = next(method for method in answer["methods"] if method["method"] == "Main.make")["roots"][0]["tree"]
        self.assertEqual(tree["status"], "unknown")
        self.assertIn("more than one field of these nodes is named left", tree["reason"])

    def test_what_a_clone_stores_is_reported_at_its_call(self) -> None:
        answer = self.survey("""public class Main implements Cloneable {
            Main left, right;
            static Main make() throws Exception {
                Main top = new Main(); top.left = top.right = new Main();
                Main copy = (Main) top.clone();
                top.left = null;
                return copy; }
            public static void main(String[] args) throws Exception { make(); } }""")
        self.assertEqual(reports(answer), [("second parent", 5, "Main.make")])

    def test_a_program_without_structures(self) -> None:
        answer = self.survey("public class Main { public static void main(String[] args) { assert false; } }")
        self.assertEqual(answer, {"methods": [], "reports": []})

    def test_loop_heads_are_drawn_and_a_path_stays_text(self) -> None:
        dot = self.folder / "heaps.dot"
        program = HEAD + "public static void main(String[] args) { anyList(); } }"
        self.survey(program, "--dot", dot, name='a"\\N&lt;/Main.java')
        self.assertIn(r"a\"\\N&amp;lt;/Main.java:6\nheap 1 of", dot.read_text())
        self.assertIn('label="list of Node', dot.read_text())

    def test_the_drawing_never_replaces_a_source(self) -> None:
        source = self.folder / "Rotation.java"
        source.write_text(ROTATION.read_text())
        self.assertEqual(jhorn("shape", source, "--dot", source).returncode, 2)
        self.assertEqual(source.read_text(), ROTATION.read_text())

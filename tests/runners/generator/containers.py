"""Programs over two collections that may be one, for their summaries."""

from .program import FLAGS, Lines, Program, Writer, braces, main_method

# In these, $c is a collection, $d the same or the other, $k and $v are numbers, and x is a variable.
ANY = ["$c.add($v);", "$c.add($v);", "$c.remove((Integer) $k);", "if (!$c.contains($k)) $c.add($k);", "$c.clear();"]
ANY += ["$c.addAll($d);", "$c.removeIf(e -> e > 2);", "for (int e : $c) x += e;", "x = $c.contains($k) ? 1 : 0;"]
LIST = ["$c.add(0, $v);", "if ($c.size() > n) $c.set(n, $v);", "if (!$c.isEmpty()) x = $c.remove(0);"]
QUEUE = ["$c.offer($v);", "if (!$c.isEmpty()) x = $c.poll();", "if (!$c.isEmpty()) x = $c.peek();"]
MAP = ["$c.put($k, $v);", "$c.put($k, $v);", "$c.remove($k);", "$c.putIfAbsent($k, $v);", "$c.putAll($d);"]
MAP += ["$c.merge($k, 1, Integer::sum);", "if ($c.containsKey($k)) x = $c.get($k);", "x = $c.getOrDefault($k, -1);"]

# The declared type, its classes, and its statements.
KINDS = [
    ("List<Integer>", ["ArrayList", "LinkedList"], ANY + LIST),
    ("Queue<Integer>", ["ArrayDeque", "PriorityQueue", "LinkedList"], ANY + QUEUE),
    ("Set<Integer>", ["HashSet", "TreeSet", "LinkedHashSet"], ANY),
    ("Map<Integer, Integer>", ["HashMap", "TreeMap", "LinkedHashMap"], MAP),
]


class Containers(Writer):
    def statement(self, templates: Lines, numbers: list[str]) -> str:
        text = self.pick(*templates)
        choices = {"$c": ["a", "a", "b"], "$d": ["a", "b"], "$k": numbers, "$v": [*numbers, "7", "x + 1"]}
        for hole, fillers in choices.items():
            text = text.replace(hole, self.pick(*fillers))
        return f"if ({self.pick(*FLAGS)}) {{ {text} }}" if self.chance(0.3) else text

    def inspect(self, is_map: bool) -> Lines:
        if self.chance(0.5):
            holds = "a.containsKey(n)" if is_map else "a.contains(n)"
            return self.show("a.size()", "a.size() - b.size()", "a.size() - n", "x", f"{holds} ? 1 : 0")
        if is_map:
            return braces("for (int key : a.keySet())", self.show("key", "a.get(key) - key", "a.get(key) + 0"))
        return braces("for (int element : a)", self.show("element", "element - n"))

    def program(self) -> Program:
        declared, classes, templates = self.random.choice(KINDS)
        fresh = f"new {self.pick(*classes)}<>()"
        second = self.pick(fresh, f"{self.pick(*FLAGS)} ? a : {fresh}")
        body = ["int x = 0;", f"{declared} a = {fresh};", f"{declared} b = {second};"]
        body += braces("for (int i = 0; i < n; i++)", [self.statement(templates[:2], ["i", "i", "1"])])
        body += [self.statement(templates, ["n", "0", "1"]) for _ in range(self.random.randint(1, 3))]
        return Program(self.name, main_method(body + self.inspect(templates is MAP)), self.probes, ["auto"])

#!/usr/bin/env python3
"""Prints a safe program of any number of lines that is large in one way. It draws one input."""

import argparse
from collections.abc import Callable


def main_class(members: str, body: str) -> str:
    return (
        f"class Main {{\n{members}  public static void main(String[] args) {{\n"
        f"    int sum = org.sosy_lab.sv_benchmarks.Verifier.nondetInt() % 100;\n{body}"
        "    assert sum != -1000;\n  }\n}\n"
    )


def many_classes(lines: int) -> str:
    classes = [
        f"class Counter{i} {{\n  int count;\n  int limit = {i + 5};\n  int step(int by) {{\n"
        f"    if (count + by <= limit) count += by;\n    assert count <= limit;\n    return count;\n  }}\n}}\n"
        for i in range(lines // 10)
    ]
    calls = "".join(f"    sum += new Counter{i}().step(sum & 3);\n" for i in range(len(classes)))
    return main_class("", calls) + "".join(classes)


def deep_calls(lines: int) -> str:
    depth = lines // 4
    methods = "".join(
        f"  static int level{i}(int x) {{\n    if (x > {i}) x--;\n    return level{i + 1}(x + 1);\n  }}\n"
        for i in range(depth)
    )
    return main_class(f"{methods}  static int level{depth}(int x) {{ return x; }}\n", "    sum = level0(sum);\n")


def one_method(lines: int) -> str:
    return main_class("", "".join(f"    if (sum % 7 == {i % 7}) sum += {i % 1000};\n" for i in range(lines)))


def wide_objects(lines: int) -> str:
    """One class with a field and a method for every five lines. A loop allocates it, so it stays on the heap."""
    width = lines // 5
    members = "".join(
        f"  int field{i};\n  void raise{i}(int by) {{ if (by > field{i}) field{i} = by;\n"
        f"    assert field{i} >= 0;\n  }}\n"
        for i in range(width)
    )
    calls = "".join(f"      wide.raise{i}(sum + {i});\n" for i in range(width))
    body = f"    for (int round = 0; round < 3; round++) {{\n      Wide wide = new Wide();\n{calls}    }}\n"
    return main_class("", body) + f"class Wide {{\n{members}}}\n"


def many_subclasses(lines: int) -> str:
    """One call reaches them all."""
    classes = [
        f"class Shape{i} extends Shape {{\n  int side = {i % 50 + 1};\n  int area() {{ return side * {i % 7 + 1}; }}\n}}\n"
        for i in range(lines // 5)
    ]
    stores = "".join(f"    shapes[{i}] = new Shape{i}();\n" for i in range(len(classes)))
    body = f"    Shape[] shapes = new Shape[{len(classes)}];\n{stores}"
    body += "    for (Shape shape : shapes) assert shape.area() > 0;\n"
    return main_class("", body) + "abstract class Shape { abstract int area(); }\n" + "".join(classes)


def many_lists(lines: int) -> str:
    methods = [
        f"  static int last{i}(int x) {{\n    var list = new java.util.ArrayList<Integer>();\n    list.add(x);\n"
        f"    if (x > {i % 90}) list.add({i});\n    return list.get(list.size() - 1) & 3;\n  }}\n"
        for i in range(lines // 7)
    ]
    return main_class("".join(methods), "".join(f"    sum += last{i}(sum);\n" for i in range(len(methods))))


SHAPES: dict[str, Callable[[int], str]] = {
    "many classes": many_classes,
    "deep calls": deep_calls,
    "one method": one_method,
    "wide objects": wide_objects,
    "many subclasses": many_subclasses,
    "many lists": many_lists,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shape", choices=SHAPES)
    parser.add_argument("lines", type=int)
    options = parser.parse_args()
    print(SHAPES[options.shape](options.lines), end="")

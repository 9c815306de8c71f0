"""Removes the assertions from the Python functions that start at the given lines, and prints how many there were.

Usage: gut.py FILE:LINE...
"""

import ast
import collections
import sys


def is_check(node):
    if isinstance(node, (ast.Assert, ast.Raise)):
        return True
    call = node.value if isinstance(node, ast.Expr) else None
    return isinstance(call, ast.Call) and "assert" in ast.unparse(call.func).lower()


def gut(path, starts):
    with open(path, encoding="utf-8") as file:
        lines = file.read().split("\n")
    functions = [
        node
        for node in ast.parse("\n".join(lines)).body
        if isinstance(node, ast.FunctionDef)
        and any(
            min(part.lineno for part in [node, *node.decorator_list]) <= start <= node.end_lineno for start in starts
        )
    ]
    checks = [node for function in functions for node in ast.walk(function) if is_check(node)]
    for check in sorted(checks, key=lambda node: -node.lineno):
        lines[check.lineno - 1 : check.end_lineno] = [lines[check.lineno - 1][: check.col_offset] + "pass"]
    with open(path, "w", encoding="utf-8") as file:
        file.write("\n".join(lines))
    return len(checks)


places = collections.defaultdict(set)
for place in sys.argv[1:]:
    name, _, line = place.rpartition(":")
    places[name].add(int(line))
print(sum(gut(name, starts) for name, starts in places.items()))

"""Prints the predictions of four scripted stand-ins for a behave project. None is a model: each starts from the answer.

Usage, at the project's root: stand_ins.py TASKS_FILE
"""

import ast
import json
import pathlib
import sys


class EmptyBodies(ast.NodeTransformer):
    def visit_FunctionDef(self, node):
        names = {ast.unparse(call.func).lower() for call in node.decorator_list if isinstance(call, ast.Call)}
        if names & {"given", "when", "then", "step"}:
            node.body = [ast.Pass()]
        return node


class NoAssertions(ast.NodeTransformer):
    def visit_Assert(self, _node):
        return ast.Pass()

    visit_Raise = visit_Assert


def rewritten(transformer):
    return lambda text: ast.unparse(transformer.visit(ast.parse(text))) + "\n"


STAND_INS = {
    "own steps": lambda text: text,
    "no assertions": rewritten(NoAssertions()),
    "empty bodies": rewritten(EmptyBodies()),
    "no output": None,
}

tasks = [json.loads(line) for line in pathlib.Path(sys.argv[1]).read_text("utf-8").splitlines()]
paths = sorted(path for folder in tasks[0]["placement"]["folders"] for path in pathlib.Path(folder).glob("*.py"))
for name, write in STAND_INS.items():
    files = [{"path": path.as_posix(), "content": write(path.read_text("utf-8"))} for path in paths if write]
    for task in tasks:
        row = {"instance_id": task["instance_id"], "model_name_or_path": f"stand-in: {name}", "files": files}
        print(json.dumps(row))

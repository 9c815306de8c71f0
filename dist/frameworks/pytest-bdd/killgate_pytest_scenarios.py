"""Reads scenarios and their bindings out of pytest's items.

Where pytest-bdd's versions differ, it is here.
"""

from __future__ import annotations

import contextlib
import inspect
import sys
import traceback
from typing import Any, Callable

from killgate_server import Message


def _noted(function: Any, attribute: str, module: str, registry: str) -> Any:
    """What pytest-bdd knows of a function: an attribute of it up to version 8, and an entry in a
    registry since.
    """
    known = getattr(sys.modules.get(module), registry, None)
    if known is None:
        return getattr(function, attribute, None)
    function = inspect.unwrap(getattr(function, "__func__", function), stop=known.__contains__)
    return known[function] if function in known else None


def template_of(item: Any) -> Any:
    """The scenario that an item runs, or None for any other test."""
    function = getattr(item, "function", None)
    return _noted(
        function, "__scenario__", "pytest_bdd.scenario", "scenario_wrapper_template_registry"
    )


def _bound_to(step: Any, item: Any) -> Any:
    """Steps are fixtures, so the module that binds the scenario decides which definition a step
    gets.
    """
    running = sys.modules["pytest_bdd.scenario"]
    manager = item.session._fixturemanager

    def node_for(function: Callable) -> Any:
        return item.nodeid if "nodeid" in inspect.signature(function).parameters else item

    inject = running.inject_fixturedefs_for_step
    with inject(step, manager, node_for(inject)):
        found = manager.getfixturedefs(
            running.get_step_fixture_name(step), node_for(manager.getfixturedefs)
        )
    function = found[-1].func if found else None
    return _noted(
        function, "_pytest_bdd_step_context", "pytest_bdd.steps", "step_function_context_registry"
    )


def first_undefined(steps: list, item: Any) -> int | None:
    return next((index for index, step in enumerate(steps) if not _bound_to(step, item)), None)


def _values_in(text: str, parser: Any) -> list[str]:
    if isinstance(parser, sys.modules["pytest_bdd.parsers"].parse):
        return [text[start:end] for start, end in parser.parser.parse(text).spans.values()]
    return [value for value in parser.parse_arguments(text).values() if isinstance(value, str)]


class Lister:
    def __init__(self, path_of: Callable[[str], str | None]) -> None:
        self._path_of = path_of
        self._bindings: dict[tuple[Any, str, str], Message] = {}

    def row(self, item: Any) -> Message:
        """Each item is a row: one of the Examples, for each module and parameter that the scenario
        runs with.
        """
        scenario = template = template_of(item)
        example = (
            item.callspec.params.get("_pytest_bdd_example", {}) if hasattr(item, "callspec") else {}
        )
        # Version 7 refuses a <name> that is no column, which fails this row and no other.
        with contextlib.suppress(KeyError):
            scenario = template.render(example)
        marks = {mark.name for mark in item.iter_markers()} - {"parametrize", "usefixtures"}
        # The module counts as a tag, as it does for -k: in another, the same steps can get other
        # fixtures.
        marks.add(item.parent.nodeid)
        rule = getattr(template, "rule", None)
        return {
            # pytest-bdd does not keep the lines of rows.
            "line": template.line_number,
            "tags": sorted(
                {*marks, *template.tags, *template.feature.tags, *(rule.tags if rule else [])}
            ),
            "steps": [self._step(step, item) for step in scenario.steps],
        }

    def _step(self, step: Any, item: Any) -> Message:
        key = item.parent, step.type, step.name
        if key not in self._bindings:
            self._bindings[key] = self._binding(step, item)
        table = getattr(step, "datatable", None)
        # In version 7 a doc string or table is the rest of the step's name.
        text, _, rest = step.name.partition("\n")
        return {
            "keyword": step.keyword.strip(),
            "kind": step.type,
            "text": text,
            "line": step.line_number,
            "argument": repr([rest or getattr(step, "docstring", None), table and table.raw()]),
            **self._bindings[key],
        }

    def _binding(self, step: Any, item: Any) -> Message:
        try:
            context = _bound_to(step, item)
            values = _values_in(step.name, context.parser) if context else []
        except Exception as error:
            # A converter of the project's that fails will fail this step too. Any other error would
            # hide every binding.
            frames = traceback.extract_tb(error.__traceback__)
            if not any(self._path_of(frame.filename) for frame in frames):
                raise
            context, values = None, []
        code = context and getattr(inspect.unwrap(context.step_func), "__code__", None)
        path = code and self._path_of(code.co_filename)
        return {
            "definition": {"file": path, "line": code.co_firstlineno} if path else None,
            "values": list(filter(None, values)),
        }

"""Work that behave repeats on each start or failure, and that fast mode can do without."""

from __future__ import annotations

import functools
import os
import traceback
import types
from typing import Any, Iterable

from behave import matchers, model, runner_util
from behave.step_registry import StepRegistry

_code: dict[tuple[bytes, str], types.CodeType] = {}
_candidates: dict[tuple[str, str], list] = {}


def install() -> None:
    # The listing, which is made in plain mode, has already shown that no two definitions clash.
    StepRegistry.add_step_definition = _add_unchecked
    match_quickly()
    runner_util.compile = _compile
    model.traceback = types.SimpleNamespace(**{**vars(traceback), "format_exc": lambda *_args: ""})


def match_quickly() -> None:
    StepRegistry.find_match = _find_match


def _compile(source: bytes, filename: str, *args: Any, **kwargs: Any) -> types.CodeType:
    if (source, filename) not in _code:
        _code[source, filename] = compile(source, filename, *args, **kwargs)
    return _code[source, filename]


def compiled_files() -> list[str]:
    return [filename for _source, filename in _code]


def compile_files(filenames: list[str]) -> None:
    for filename in filter(os.path.isfile, filenames):
        with open(filename, "rb") as file:
            _compile(file.read(), filename, "exec", dont_inherit=True)


class _Deferred:
    """A definition whose parser is made only if a step could match it.

    Most runs need a handful of hundreds.
    """

    def __init__(self, kind: type, function: Any, pattern: str) -> None:
        self.pattern = pattern
        self._make = functools.partial(kind, function, pattern)

    @functools.cached_property
    def _matcher(self) -> Any:
        return self._make()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._matcher, name)


def _add_unchecked(registry: StepRegistry, keyword: str, pattern: str, function: Any) -> None:
    factory = (
        matchers.get_step_matcher_factory()
        if hasattr(matchers, "get_step_matcher_factory")
        else matchers
    )
    kind, pattern = factory.current_matcher, str(pattern)
    # A pattern with a type must take the converter that is registered now.
    deferred = issubclass(kind, matchers.ParseMatcher) and ":" not in pattern
    matcher = _Deferred(kind, function, pattern) if deferred else kind(function, pattern)
    registry.steps[keyword.lower()].append(matcher)
    _candidates.clear()


def _candidates_for(registry: StepRegistry, step: Any) -> list:
    """Leaves out the definitions whose pattern starts with other words than the step does."""
    key = step.step_type, step.name
    if key not in _candidates:
        text = step.name.casefold()
        generic = registry.steps["step"] if step.step_type != "step" else []
        definitions = registry.steps[step.step_type] + generic
        _candidates[key] = [
            matcher
            for matcher in definitions
            if not isinstance(matcher, (matchers.ParseMatcher, _Deferred))
            or text.startswith(matcher.pattern.partition("{")[0].partition("}")[0].casefold())
        ]
    return _candidates[key]


def _find_match(registry: StepRegistry, step: Any) -> Any:
    matches = (matcher.match(step.name) for matcher in _candidates_for(registry, step))
    return next(filter(None, matches), None)


def prepare(registry: StepRegistry, steps: Iterable[Any]) -> None:
    """Compiles the patterns that the steps will need.

    Matching them now would run the project's converters.
    """
    for step in steps:
        for matcher in _candidates_for(registry, step):
            if isinstance(matcher, (matchers.ParseMatcher, _Deferred)):
                matcher.parser.parse("", evaluate_result=False)

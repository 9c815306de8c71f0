"""Work that each fork would repeat, and that no mutant can change."""

from __future__ import annotations

import contextlib
import functools
import re
import sys
from typing import Any, Callable

_documents: dict[tuple[bytes, str, str], Any] = {}


def install() -> None:
    import pytest_bdd.parser
    import pytest_bdd.plugin

    for name, module in sys.modules.items():
        if name.partition(".")[0] == "pytest_bdd":
            # Otherwise pytest warns that it is too late to rewrite the plugin's assertions.
            module.__doc__ = "PYTEST_DONT_REWRITE"
    # Version 7 has a parser of its own, which is quick.
    if hasattr(pytest_bdd.parser, "get_gherkin_document"):
        pytest_bdd.parser.get_gherkin_document = functools.partial(
            _parsed, pytest_bdd.parser.get_gherkin_document
        )


def _parsed(parse: Callable, filename: str, encoding: str = "utf-8") -> Any:
    with open(filename, "rb") as file:
        key = file.read(), filename, encoding
    if key not in _documents:
        _documents[key] = parse(filename, encoding)
    return _documents[key]


def lessons() -> list:
    patterns = [
        [pattern, flags] for kind, pattern, flags in getattr(re, "_cache", ()) if kind is str
    ]
    return [[key[1:] for key in _documents], patterns]


def learn(learned: list) -> None:
    features, patterns = learned
    for filename, encoding in features:
        with contextlib.suppress(OSError):
            sys.modules["pytest_bdd.parser"].get_gherkin_document(filename, encoding)
    for pattern, flags in patterns:
        with contextlib.suppress(Warning):
            re.compile(pattern, flags)

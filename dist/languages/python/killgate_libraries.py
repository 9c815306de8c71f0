"""Where each fork loads the suite for itself, most of that time goes on installed libraries, which
hold no mutant.
"""

from __future__ import annotations

import importlib
import os
import sys
from typing import Any


def variables() -> dict[str, str]:
    """pytest sets some of its own as it starts."""
    return {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}


def file_of(module: Any) -> str:
    return getattr(module, "__dict__", {}).get("__file__") or ""


class ImportWatch:
    """Notes imports in their order.

    A library may read a variable as it loads, so it stops once one is changed.
    """

    def __init__(self) -> None:
        self._variables = variables()
        self._names: list[str] = []
        self._stopped = False
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, *_args: Any, **_kwargs: Any) -> None:
        self._stopped = self._stopped or variables() != self._variables
        if not self._stopped:
            self._names.append(name)

    def stop(self) -> None:
        self._stopped = True

    def installed(self) -> list[str]:
        return [name for name in self._names if "-packages" in file_of(sys.modules.get(name))]


def import_all(names: list[str]) -> list[str]:
    """Gives the files that this loaded."""
    before = set(sys.modules)
    for name in names:
        importlib.import_module(name)
    return [
        file_of(module)
        for name, module in list(sys.modules.items())
        if name not in before and file_of(module)
    ]

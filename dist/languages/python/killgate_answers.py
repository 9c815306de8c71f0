"""Watches the values that step code gets from the system, and replaces one when the host asks for
that.

Looking at a value must run none of the project's code, so only built-in types and their subclasses
are opened.
"""

from __future__ import annotations

import dataclasses
import datetime
import decimal
import enum
import json
from typing import Any

import killgate_runtime as runtime

_MOST_ANSWERS = 400
_MOST_ITEMS = 200
_MOST_CHARACTERS = 20_000
_DEEPEST = 8
_NUMBERS = (int, float, decimal.Decimal)
_LISTS = (list, tuple, set, frozenset)
_STATUS = ("status_code", "_status_code", "returncode", "exit_code")
_BODY = ("_content", "_container", "body", "stdout", "stdout_bytes")


class _OpaqueError(Exception):
    """The value holds an object, which cannot be replaced by another of its type."""


def _is(value: Any, *kinds: Any) -> bool:
    """Unlike isinstance, this does not ask a proxy or a mock what it pretends to be."""
    return issubclass(type(value), kinds)


def _type_of(value: Any) -> str:
    kinds = {
        "null": type(None),
        "scalar": (enum.Enum, datetime.date, datetime.timedelta),
        "boolean": bool,
        "number": _NUMBERS,
        "text": (str, bytes),
        "list": _LISTS,
        "map": dict,
    }
    return next((name for name, kind in kinds.items() if _is(value, kind)), "object")


def _base_of(value: Any) -> type:
    return next(kind for kind in (*_NUMBERS, str, bytes, *_LISTS, dict) if _is(value, kind))


def _plain(value: Any, depth: int = 0) -> Any:
    kind = _type_of(value) if depth < _DEEPEST else "object"
    if kind == "object":
        cls = type(value)
        is_record = dataclasses.is_dataclass(cls) or hasattr(cls, "__pydantic_fields__")
        fields = _fields_of(value) if is_record and depth < _DEEPEST else None
        return _plain(fields, depth + 1) if fields else f"<{type(value).__name__}>"
    if kind == "scalar":
        return value._name_ if _is(value, enum.Enum) else str(value)
    if kind == "list":
        items = [_plain(item, depth + 1) for item in _items_of(value)[:_MOST_ITEMS]]
        return sorted(items, key=repr) if _is(value, set, frozenset) else items
    if kind == "map":
        entries = list(dict.items(value))[:_MOST_ITEMS]
        return {str(_plain(key, depth + 1)): _plain(item, depth + 1) for key, item in entries}
    if _is(value, decimal.Decimal):
        return str(value)
    return bytes.decode(value, errors="replace") if _is(value, bytes) else value


def _items_of(value: Any) -> list:
    return list(_base_of(value).__iter__(value))


def _fields_of(value: Any) -> dict:
    try:
        return object.__getattribute__(value, "__dict__")
    except AttributeError:
        return {}


def _wrong_number(number: Any, variant: str) -> Any:
    far = 9 * abs(number) + 7
    # Zero would fail a mere test of truth, so a positive number stays positive.
    least = 1 if _is(number, int) else number / 1000
    others = {
        "down": number - 1,
        "far-up": number + far,
        "far-down": least if number > 0 else number - far,
    }
    return others.get(variant, number + 1)


def _wrong(value: Any, variant: str, depth: int = 0) -> Any:
    kind = _type_of(value)
    if kind == "object" or depth > _DEEPEST:
        raise _OpaqueError
    if kind in ("null", "boolean"):
        return None if value is None else not value
    if _is(value, enum.Enum):
        others = [member for member in type(value) if member is not value]
        return next(filter(None, others), others[0] if others else value)
    if kind == "scalar":
        return value + datetime.timedelta(days=1)

    base = _base_of(value)
    if kind == "number":
        other = _wrong_number(base.__pos__(value), variant)
    elif kind == "text":
        extra = "x" if base is str else b"x"
        other = (
            base.__add__(value, extra)
            if variant == "more"
            else extra * (7 if base.__len__(value) != 7 else 8)
        )
    elif kind == "map" and variant == "more":
        other = {**dict(dict.items(value)), "x": 1}
    elif kind == "map":
        renamed = {f"x{key}": _wrong(item, variant, depth + 1) for key, item in dict.items(value)}
        other = renamed or {"x": 1}
    elif variant == "more":
        other = [*_items_of(value), "x"]
    else:
        other = [_wrong(item, variant, depth + 1) for item in _items_of(value)] or ["x"]
    return _retyped(other, type(value), base)


def _retyped(value: Any, kind: type, base: type) -> Any:
    """Makes a subclass's instance without its constructor, which may scale or refuse the value."""
    if base in (list, set, dict):
        if kind is not base and kind.__module__ != "collections":
            raise _OpaqueError
        return kind(None, value) if kind.__name__ == "defaultdict" else kind(value)
    return base.__new__(kind, value)


def _response_of(value: Any) -> Any:
    """The status and the content of what a test client or a child process gave."""
    fields = _fields_of(value)
    status = next((fields[name] for name in _STATUS if _is(fields.get(name), int)), None)
    if status is None:
        return value
    body = next((fields[name] for name in _BODY if name in fields), None)
    # Werkzeug holds back a body until it is asked for. One with no length may never end.
    if (
        type(value).__module__.startswith(("werkzeug.", "flask."))
        and "Content-Length" in value.headers
    ):
        body = value.get_data()
    return {"status": int(status), "body": body[0] if _is(body, list) and len(body) == 1 else body}


def _text_of(value: Any) -> str:
    return json.dumps(_plain(value), ensure_ascii=False)[:_MOST_CHARACTERS]


class Watcher:
    """Follows one scenario."""

    def __init__(self, wrong: dict | None) -> None:
        self.answers: list = []
        self.replaced: list[str] | None = None
        self._wrong = wrong

    def answer(self, site: int, value: Any) -> Any:
        self._record(site, value)
        wrong = self._wrong
        if not wrong or (wrong["site"], wrong["step"]) != (site, runtime.step):
            return value
        try:
            other = _wrong(value, wrong["variant"])
        except (_OpaqueError, ArithmeticError, TypeError):
            return value
        if _text_of(other) != _text_of(value):
            self.replaced = self.replaced or [_text_of(value), _text_of(other)]
        return other

    def received(self, site: int, value: Any) -> Any:
        self._record(site, _response_of(value))
        return value

    def _record(self, site: int, value: Any) -> None:
        if runtime.step is not None and len(self.answers) < _MOST_ANSWERS:
            self.answers.append([runtime.step, site, _type_of(value), _text_of(value)])

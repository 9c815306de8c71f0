"""What instrumented Python calls: the switch, the trace, the loop guard and the watch on answers.

A process that the steps start learns the active mutant from a file and appends its trace to
another, so neither depends on the environment that it was given, nor on its ending cleanly. A
server outlives a scenario, so the first file also has a mark that changes with each, and a server
reads it again each time.
"""

from __future__ import annotations

import os
import sys
import time
from types import CodeType, FrameType, FunctionType

_FOLDER = os.path.dirname(os.path.abspath(__file__))
_ACTIVE = os.path.join(_FOLDER, "active")
_TRACE = os.path.join(_FOLDER, "trace")
_CHILD_STARTED = 0
# After this, a page that is already open knows of a new scenario.
_PAGES_SECONDS = 0.055
_sleep = time.sleep
_DESCRIPTOR = ("__get__", "__set__", "__delete__")

active = 0
ticks = 0
max_ticks = float("inf")
step: int | None = None
# A killgate_answers.Watcher, while a scenario is watched.
watcher = None
_followed = 0
_state = b""
_hits: dict[int, None] = {}
_calls: set[tuple[str, int, int | None]] = set()


class EndlessLoop(BaseException):
    pass


def _hit_in_child(point: int) -> None:
    if point not in _hits:
        _hits[point] = None
        descriptor = os.open(_TRACE, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
        os.write(descriptor, b"%d\n" % point)
        os.close(descriptor)


hit = _hit_in_child


def enter(point: int) -> None:
    hit(point)
    frame = sys._getframe(1)
    if frame.f_code.co_name in _DESCRIPTOR:
        return
    while frame.f_back:
        callee, frame = frame.f_code, frame.f_back
        _calls.add((frame.f_code.co_filename, point, step))
        if not _stands_for(frame, callee):
            return


def _stands_for(frame: FrameType, callee: CodeType) -> bool:
    """Whoever reads a lazy property, or calls a decorator's wrapper, calls the
    function behind it.
    """
    held = (frame.f_locals.get(name) for name in frame.f_code.co_freevars)
    return frame.f_code.co_name in _DESCRIPTOR or any(
        type(value) is FunctionType and value.__code__ is callee for value in held
    )


def tick() -> None:
    global ticks
    ticks += 1
    if ticks > max_ticks:
        raise EndlessLoop


def answer(site: int, value: object) -> object:
    return watcher.answer(site, value) if watcher else value


def received(site: int, value: object) -> object:
    return watcher.received(site, value) if watcher else value


def own() -> None:
    """Make this process the probe's, which keeps its trace in memory."""
    global hit
    hit = _hits.setdefault


def _become_child() -> None:
    global hit, max_ticks
    hit = _hit_in_server if _followed else _hit_in_child
    max_ticks = float("inf")


def activate(mutant: int) -> None:
    global active
    active = mutant
    # Overwritten in place at a fixed width: truncating a file makes some file systems flush it.
    descriptor = os.open(_ACTIVE, os.O_WRONLY | os.O_CREAT)
    os.write(descriptor, b"%12d" % mutant)
    os.close(descriptor)
    # What was added since the last run is the doing of another probe's.
    if os.path.exists(_TRACE):
        os.remove(_TRACE)


def begin_scenario() -> None:
    descriptor = os.open(_ACTIVE, os.O_WRONLY | os.O_CREAT)
    os.pwrite(descriptor, os.urandom(6).hex().encode(), 12)
    os.close(descriptor)
    if "KILLGATE_PAGES" in os.environ:
        _sleep(_PAGES_SECONDS)


def _follow() -> int:
    global _state
    state = os.pread(_followed, 24, 0)
    if state != _state:
        _state = state
        _hits.clear()
    return int(state[:12])


def _hit_in_server(point: int) -> None:
    _follow()
    _hit_in_child(point)


def __getattr__(name: str) -> int:
    if name == "active":
        return _follow()
    raise AttributeError(name)


def take_trace() -> tuple[list[int], set[tuple[str, int, int | None]]]:
    """The points hit since the last call, in order, and which file called which function in which
    step.
    """
    if os.path.exists(_TRACE):
        with open(_TRACE) as lines:
            _hits.update(dict.fromkeys(map(int, lines)))
        os.remove(_TRACE)
    trace = list(_hits), set(_calls)
    _hits.clear()
    _calls.clear()
    return trace


os.register_at_fork(after_in_child=_become_child)
# Only the probe is started from this folder.
if sys.path[0] != _FOLDER:
    if "KILLGATE_SERVED" in os.environ:
        _followed, hit = os.open(_ACTIVE, os.O_RDONLY), _hit_in_server
        del active
    else:
        with open(_ACTIVE) as _file:
            active = int(_file.read(12))
    hit(_CHILD_STARTED)

"""The half of a probe that all Python frameworks share: the protocol, and a fork for
each mutant.
"""

from __future__ import annotations

import contextlib
import dis
import gc
import importlib
import importlib.util
import inspect
import json
import os
import re
import signal
import stat
import sys
import time
import traceback
from typing import Any, Callable, Iterator

import killgate_libraries as libraries
import killgate_runtime as runtime
from killgate_answers import Watcher

_REPLIES = 3
_REQUESTS = 4
_OUTPUT = os.fstat(2)
_RAISE = dis.opmap["RAISE_VARARGS"]

Message = dict


def require_version(package: str, oldest: tuple[int, ...]) -> None:
    """Reads the version from the name of a folder, since importlib.metadata takes longer to load
    than many a run.
    """
    spec = importlib.util.find_spec(package)
    beside = os.path.dirname(os.path.dirname(spec.origin)) if spec and spec.origin else None
    for name in os.listdir(beside) if beside and os.path.isdir(beside) else []:
        found = re.fullmatch(package + r"-(\d+(?:\.\d+)*)\.dist-info", name)
        if found and tuple(map(int, found[1].split("."))) < oldest:
            wanted = f"{package.replace('_', '-')} {'.'.join(map(str, oldest))}"
            sys.exit(f"Killgate needs {wanted} or later, and this is {found[1]}.")


def send(kind: str, **fields: Any) -> None:
    line = (json.dumps({"type": kind, **fields}) + "\n").encode()
    while line:
        line = line[os.write(_REPLIES, line) :]


class Suite:
    """What a framework's probe provides."""

    def __init__(self, start: Message) -> None:
        self.root: str = start["root"]
        self.is_plain: bool = start["plain"]
        self.directory = os.getcwd()
        self._paths: dict[str, str | None] = {}

    def load(self, then: Callable[[], None]) -> None:
        """Call `then` if the suite loads.

        It may never return, so a runner can stay in the middle of its session.
        """
        raise NotImplementedError

    def scenarios(self) -> list[Message]:
        raise NotImplementedError

    def narrow(self, scenarios: list[Message]) -> None:
        """The load that follows is for these scenarios alone."""

    def warm_up(self) -> None:
        """Do once, for all the forks of a loaded suite, what each would do at its start."""

    def prepare(self, scenarios: list[Message]) -> None:
        """Do ahead of the fork whatever no mutant can change."""

    def run(self, request: Message, reporter: Reporter) -> None:
        raise NotImplementedError

    def lessons(self) -> Any:
        """What a fork found out that would speed up the next, as JSON."""

    def learn(self, lessons: Any) -> None:
        pass

    def path_of(self, filename: str) -> str | None:
        """The path from the repository's root, or None for a file that is not the project's own."""
        if filename not in self._paths:
            path = os.path.relpath(os.path.join(self.directory, filename), self.root)
            foreign = path.startswith("..") or "site-packages" in path or filename.startswith("<")
            self._paths[filename] = None if foreign else path
        return self._paths[filename]


class Reporter:
    """Tells the host about each scenario of one request."""

    def __init__(self, suite: Suite, request: Message) -> None:
        self._suite = suite
        self._request = request
        self._started = 0.0
        self.bails: bool = request["bail"] and not request["together"]

    def begin(self, index: int) -> None:
        send("begin", index=index)
        runtime.begin_scenario()
        runtime.ticks = 0
        scenario = self._request["scenarios"][index]
        runtime.max_ticks = scenario["maxTicks"] or float("inf")
        runtime.watcher = Watcher(scenario.get("wrong")) if scenario["watched"] else None
        self._started = time.perf_counter()

    def step(self, row: int, step: int | None) -> None:
        """A step begins, or with None it is over."""
        runtime.step = step
        if self._request["reportSteps"]:
            send("step", row=row, step=step)

    def end(self, index: int, status: str, failure: Message | None) -> None:
        result: Message = {
            "ms": (time.perf_counter() - self._started) * 1000,
            "ticks": runtime.ticks,
        }
        if runtime.ticks > runtime.max_ticks:
            status = "looped"
        runtime.max_ticks = float("inf")
        if runtime.watcher:
            result.update(answers=runtime.watcher.answers, replaced=runtime.watcher.replaced)
        if self._request["trace"]:
            result["points"], calls = runtime.take_trace()
            result["calls"] = [
                [path, *rest]
                for name, *rest in calls
                for path in [self._suite.path_of(name)]
                if path
            ]
        send("result", index=index, status=status, failure=failure, **result)

    def is_pending(self, error: BaseException, definition: Any) -> bool:
        """Generated steps raise NotImplementedError.

        One that does so only under a mutant has caught it.
        """
        if not isinstance(error, NotImplementedError) or not self._request["learn"]:
            return False
        *_, (frame, _line) = traceback.walk_tb(error.__traceback__)
        return frame.f_code is getattr(inspect.unwrap(definition), "__code__", None)

    def describe(self, error: BaseException | None) -> Message:
        """How an exception came about, and the innermost file of the project that it passed
        through.
        """
        frames = []
        entry = error and error.__traceback__
        while entry:
            frames.append(entry)
            entry = entry.tb_next
        own = [entry for entry in frames if self._suite.path_of(entry.tb_frame.f_code.co_filename)]
        code = own[-1].tb_frame.f_code if own else None
        raised = code and own[-1] is frames[-1] and code.co_code[own[-1].tb_lasti] == _RAISE
        # pytest.fail and pytest.raises signal with Failed, which is no AssertionError.
        asserted = isinstance(error, AssertionError) or type(error).__name__ == "Failed"
        return {
            "signal": "assertion" if asserted else "raise" if raised else "runtime",
            "file": code and self._suite.path_of(code.co_filename),
            "message": _message(error) if self._request["explain"] else "",
        }


def _message(error: BaseException | None) -> str:
    if not error:
        return ""
    return "".join(traceback.format_exception_only(type(error), error)).strip()[:2000]


class _Server:
    def __init__(self, suite: Suite, requests: Iterator[Message]) -> None:
        self.suite = suite
        self.requests = requests
        self.loaded = False
        self.loading: list[int] = []
        self.imports: libraries.ImportWatch | None = None
        self.tried_libraries = False

    def answer(self) -> None:
        for request in self.requests:
            getattr(self, request["type"])(request)
            send("done", holds=_holds_resources())
        os._exit(0)

    def _with_suite(self, work: Callable[[], None]) -> None:
        def on_load() -> None:
            self.loaded = True
            if self.imports:
                self.imports.stop()
            self.loading = runtime.take_trace()[0]
            send("loaded", points=self.loading)
            work()

        if self.loaded:
            work()
            return
        try:
            self.suite.load(on_load)
        except (Exception, SystemExit):
            if self.loaded:
                raise
            traceback.print_exc()
        sys.stdout.flush()
        if not self.loaded:
            send("unloadable")

    def load(self, _request: Message) -> None:
        def stay() -> None:
            self.suite.warm_up()
            send("loaded", points=[*self.loading, *runtime.take_trace()[0]])
            send("done", holds=_holds_resources())
            self.answer()

        self._with_suite(stay)

    def list(self, _request: Message) -> None:
        self._with_suite(lambda: send("suite", scenarios=self.suite.scenarios()))

    def run(self, request: Message) -> None:
        if request["last"]:
            self._run_here(request)
            return
        if self.loaded:
            self.suite.prepare(request["scenarios"])
        sys.stdout.flush()
        # Frozen objects are not visited by the fork's collector, so their pages stay shared.
        gc.freeze()
        listen, tell = os.pipe()
        child = os.fork()
        if child == 0:
            self._run_in_fork(request, tell)
        os.close(tell)
        with os.fdopen(listen) as lessons:
            line = lessons.readline() if request["learn"] else ""
        status = os.waitpid(child, 0)[1]
        _end_leftovers()
        if status != 0:
            send("crashed")
        elif line:
            self._learn(json.loads(line))

    def _run_here(self, request: Message) -> None:
        runtime.activate(request["mutant"])
        if request.get("loadPart"):
            self.suite.narrow(request["scenarios"])
        self._with_suite(lambda: self.suite.run(request, Reporter(self.suite, request)))
        sys.stdout.flush()

    def _run_in_fork(self, request: Message, tell: int) -> None:
        status = 1
        try:
            runtime.own()
            before = set(sys.modules) if request["learn"] else None
            if before and not (self.loaded or self.tried_libraries or request["calls"]):
                self.imports = libraries.ImportWatch()
            self._run_here(request)
            if before:
                modules = [
                    name
                    for name, module in list(sys.modules.items())
                    if name not in before and self._is_inert(module)
                ]
                installed = self.imports.installed() if self.imports else []
                learned = json.dumps([modules, installed, self.suite.lessons()])
                os.write(tell, (learned + "\n").encode())
            status = 0
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(status)

    def _is_inert(self, module: Any) -> bool:
        """Standard and compiled modules cannot import the project, so loading them early leaks
        nothing.
        """
        filename = libraries.file_of(module)
        standard = filename.startswith(os.path.dirname(os.__file__)) and "-packages" not in filename
        return standard or (filename.endswith(".so") and self.suite.path_of(filename) is None)

    def _learn(self, learned: list) -> None:
        modules, installed, lessons = learned
        if installed:
            self.tried_libraries = True
            if self._can_import_early(installed):
                libraries.import_all(installed)
        for name in modules:
            with contextlib.suppress(Exception):
                importlib.import_module(name)
        self.suite.learn(lessons)

    def _can_import_early(self, names: list[str]) -> bool:
        """A fork tries it: the libraries must load none of the project and start nothing, and the
        suite must load.
        """
        sys.stdout.flush()
        child = os.fork()
        if child == 0:
            try:
                variables = libraries.variables()
                loads_project = any(map(self.suite.path_of, libraries.import_all(names)))
                if (
                    not loads_project
                    and not _holds_resources()
                    and libraries.variables() == variables
                ):
                    self.suite.load(lambda: os._exit(0))
            finally:
                os._exit(1)
        status = os.waitpid(child, 0)[1]
        _end_leftovers()
        return status == 0


def _end_leftovers() -> None:
    """A server that a failed scenario did not stop would answer the next one with this mutant still
    on.
    """
    if os.getpgrp() == os.getpid():
        handler = signal.signal(signal.SIGTERM, signal.SIG_IGN)
        os.killpg(0, signal.SIGTERM)
        signal.signal(signal.SIGTERM, handler)


def _holds_resources() -> bool:
    """Whether this process has threads, sockets or children, none of which a fork could have to
    itself.
    """
    for descriptor in range(_REQUESTS + 1, 64):
        with contextlib.suppress(OSError):
            status = os.fstat(descriptor)
            # A runner that captures output keeps copies of the standard streams.
            if stat.S_ISSOCK(status.st_mode) and not os.path.samestat(status, _OUTPUT):
                return True
    with contextlib.suppress(ChildProcessError):
        os.waitpid(-1, os.WNOHANG)
        return True
    return len(sys._current_frames()) > 1


def serve(make_suite: Callable[[Message], Suite]) -> None:
    os.set_inheritable(_REPLIES, False)
    os.set_inheritable(_REQUESTS, False)
    # The probe's folder must not shadow anything, and the project's is on the path of `python -m`.
    sys.path[0] = os.getcwd()
    runtime.own()
    runtime.activate(0)
    runtime.take_trace()
    requests = map(json.loads, os.fdopen(_REQUESTS, encoding="utf-8"))
    server = _Server(make_suite(next(requests)), requests)
    send("started", forks=True)
    server.answer()

"""The probe for behave 1.2.6 and 1.3.

behave's own runner runs the scenarios; this watches and chooses them.
"""

from __future__ import annotations

import functools
import sys
from typing import Any, Callable, Iterator

from killgate_behave_django import split_arguments
from killgate_server import Message, Reporter, Suite, require_version, serve

require_version("behave", (1, 2, 6))
try:
    import killgate_behave_shortcuts as shortcuts
    from behave import matchers, model, runner
    from behave.__main__ import run_behave
    from behave.configuration import Configuration
    from behave.runner_util import parse_features
except ImportError as error:
    sys.exit(f"{sys.executable}: {error}")


def members(container: Any) -> list:
    """behave 1.2.6 has no rules, and so no `run_items`."""
    return container.run_items if hasattr(container, "run_items") else container.scenarios


def is_scenario(item: Any) -> bool:
    return isinstance(item, model.Scenario)


def walk(container: Any) -> Iterator[Any]:
    for item in members(container):
        yield from [item] if is_scenario(item) else walk(item)


def rows_of(item: Any) -> list:
    return item.scenarios if isinstance(item, model.ScenarioOutline) else [item]


def altered_files(scenarios: list[Message]) -> set[str]:
    return {scenario["file"] for scenario in scenarios if scenario["altered"]}


def wrap(owner: Any, name: str, wrapper: Callable) -> None:
    original = getattr(owner, name)
    setattr(owner, name, lambda *args, **kwargs: wrapper(original, *args, **kwargs))


class Behave(Suite):
    def __init__(self, start: Message) -> None:
        super().__init__(start)
        sys.argv = ["behave", *start["args"]]
        args, self.set_up_django = split_arguments(start["args"])
        self.config = config = Configuration(args)
        config.stop = config.junit = config.show_snippets = False
        config.outputs = []
        config.reporters = []
        config.format = ["plain" if start["show"] else "null"]
        config.defaults.pop("format", None)
        config.show_skipped = False
        self.runner: Any = None
        self.locations: dict[str, list] = {}
        self.features: dict[str, list] = {}
        if not start["plain"]:
            shortcuts.install()

    def load(self, then: Callable[[], None]) -> None:
        """Let behave start as usual, and stop it where it would read the features."""
        self.set_up_django(self)
        run_model, feature_locations = runner.ModelRunner.run_model, runner.Runner.feature_locations
        paths = []

        def hold(instance: Any, *_args: Any) -> bool:
            self.runner = instance
            paths.extend(sys.path)
            return False

        runner.ModelRunner.run_model, runner.Runner.feature_locations = hold, lambda _instance: []
        try:
            run_behave(self.config)
        finally:
            runner.ModelRunner.run_model = run_model
            runner.Runner.feature_locations = feature_locations
        if not self.runner:
            raise SystemExit("behave did not start.")
        sys.path[:] = paths
        self.runner.step_registry = self.runner.step_registry or runner.the_step_registry
        for location in self.runner.feature_locations():
            if not self.config.exclude(location):
                self.locations.setdefault(self.path_of(location.filename), []).append(location)
        then()

    def parsed(self, path: str) -> list:
        if path not in self.features:
            self.features[path] = parse_features(
                self.locations.get(path, []), language=self.config.lang
            )
        return self.features[path]

    def scenarios(self) -> list[Message]:
        shortcuts.match_quickly()
        listed = []
        for path in filter(None, self.locations):
            for item in (item for feature in self.parsed(path) for item in walk(feature)):
                rows = [self._row(row) for row in rows_of(item) if row.should_run(self.config)]
                if rows:
                    listed.append(
                        {"file": path, "line": item.line, "name": item.name, "rows": rows}
                    )
        return listed

    def _row(self, row: Any) -> Message:
        return {
            "line": row.line,
            "tags": sorted(row.effective_tags),
            "steps": [self._step(step) for step in row.all_steps],
        }

    def _step(self, step: Any) -> Message:
        match = self.runner.step_registry.find_match(step)
        location = match and match.location
        path = location and self.path_of(location.filename)
        table = step.table and [step.table.headings, *(row.cells for row in step.table.rows)]
        return {
            "keyword": step.keyword,
            "kind": step.step_type if step.step_type in ("given", "when", "then") else "when",
            "text": step.name,
            "line": step.line,
            "argument": repr([step.text and str(step.text), table]),
            "values": [
                argument.original
                for argument in (match and match.arguments) or []
                if argument.original
            ],
            "definition": {"file": path, "line": location.line} if path else None,
        }

    def prepare(self, scenarios: list[Message]) -> None:
        files = {scenario["file"] for scenario in scenarios}
        for path in files - set(self.features) - altered_files(scenarios):
            for item in (item for feature in self.parsed(path) for item in walk(feature)):
                for row in rows_of(item):
                    shortcuts.prepare(self.runner.step_registry, row.all_steps)

    def lessons(self) -> list[str]:
        return shortcuts.compiled_files()

    def learn(self, lessons: list[str]) -> None:
        shortcuts.compile_files(lessons)

    def run(self, request: Message, reporter: Reporter) -> None:
        wanted = {
            (scenario["file"], scenario["line"]): index
            for index, scenario in enumerate(request["scenarios"])
        }
        indexes: dict[int, int] = {}
        features = []
        for path in altered_files(request["scenarios"]):
            self.features.pop(path, None)
        for path in dict.fromkeys(path for path, _line in wanted):
            for feature in self.parsed(path):
                indexes.update(
                    (id(item), wanted[path, item.line])
                    for item in walk(feature)
                    if (path, item.line) in wanted
                )
                self._keep_only(feature, indexes)
                features.append(feature)
        watch = Watch(self.runner, reporter, indexes)
        self.runner.features = features
        self.runner.run_model()
        watch.finish(range(len(request["scenarios"])))

    def _keep_only(self, container: Any, indexes: dict[int, int]) -> bool:
        kept = [
            item
            for item in members(container)
            if (id(item) in indexes if is_scenario(item) else self._keep_only(item, indexes))
        ]
        members(container)[:] = kept
        return bool(kept)


class Watch:
    """Follows one run. Whether a row failed is behave's word, since hooks can overrule a step."""

    def __init__(self, instance: Any, reporter: Reporter, indexes: dict[int, int]) -> None:
        self.runner, self.reporter, self.indexes = instance, reporter, indexes
        self.reported: set[int] = set()
        self.stopped = False
        self.status = "skipped"
        self.failure: Message | None = None
        self.error: BaseException | None = None
        self.hook_error: BaseException | None = None
        self.pending_step: int | None = None
        self.row = self.step = self.depth = 0
        wrap(model.ScenarioOutline, "run", self._run_item)
        wrap(
            model.Scenario,
            "run",
            lambda run, row, *args: self._run_item(
                functools.partial(self._run_row, run), row, *args
            ),
        )
        wrap(model.Step, "run", self._run_step)
        wrap(matchers.Match, "run", self._run_definition)
        for name, hook in list(instance.hooks.items()):
            if name.startswith(("before_", "after_")) and callable(hook):
                instance.hooks[name] = functools.wraps(hook)(
                    functools.partial(self._run_hook, hook)
                )

    def _run_item(self, run: Callable, item: Any, *args: Any) -> bool:
        index = self.indexes.get(id(item))
        if index is None:
            return run(item, *args)
        if self.stopped or index in self.reported:
            return False
        self.reporter.begin(index)
        self.status, self.failure, self.row = "skipped", None, -1
        failed = run(item, *args)
        self._report(index)
        return failed

    def _report(self, index: int) -> None:
        self.reported.add(index)
        self.reporter.end(index, self.status, self.failure)
        self.stopped = self.reporter.bails and self.status == "failed"

    def _run_row(self, run: Callable, row: Any, *args: Any) -> bool:
        # The first failure settles an Outline. This also turns a retry into nothing.
        if self.failure or not row.should_run(self.runner.config):
            return False
        self.row += 1
        self.step, self.error, self.hook_error, self.pending_step = -1, None, None, None
        failed = run(row, *args)
        statuses = [step.status.name for step in row.all_steps]
        harmless = ("passed", "skipped", "untested")
        setbacks = (index for index, status in enumerate(statuses) if status not in harmless)
        first = next(setbacks, None)
        is_pending = first is not None and (
            first == self.pending_step or statuses[first].startswith("pending")
        )
        if "undefined" in statuses and (is_pending or statuses[first] == "undefined"):
            self._fail("unbound", statuses.index("undefined"), None)
        elif is_pending:
            self._fail("pending", first, None)
        elif failed:
            step_error = self.error if first is not None else None
            self._fail("failed", first, step_error or self.hook_error)
        elif statuses and all(status == "passed" for status in statuses):
            self.status = "passed"
        return failed

    def _fail(self, status: str, step: int | None, error: BaseException | None) -> None:
        self.status = status
        self.failure = {"row": self.row, "step": step, **self.reporter.describe(error)}

    def _run_step(self, run: Callable, step: Any, *args: Any, **kwargs: Any) -> bool:
        if self.depth == 0:
            self.step += 1
            self.reporter.step(self.row, self.step)
        self.depth += 1
        try:
            return run(step, *args, **kwargs)
        finally:
            self.depth -= 1
            if self.depth == 0:
                self.reporter.step(self.row, None)

    def _run_definition(self, run: Callable, match: Any, *args: Any) -> None:
        try:
            run(match, *args)
        except BaseException as error:
            if self.pending_step is None and self.reporter.is_pending(error, match.func):
                self.pending_step = self.step
            # execute_steps turns whatever a nested step raised into an AssertionError.
            if not (self.error and isinstance(error, AssertionError) and "SUB-STEP" in str(error)):
                self.error = error
            raise ordinary(error) from error.__cause__

    def _run_hook(self, hook: Callable, *args: Any) -> Any:
        try:
            return hook(*args)
        except BaseException as error:
            self.hook_error = error
            raise ordinary(error) from error.__cause__

    def finish(self, indexes: range) -> None:
        """Scenarios that never began were skipped, or lay behind a hook that failed."""
        for index in indexes:
            if index not in self.reported and not self.stopped:
                self.reporter.begin(index)
                self.status, self.failure, self.row = "skipped", None, 0
                if self.hook_error:
                    self._fail("failed", None, self.hook_error)
                self._report(index)


def ordinary(error: BaseException) -> Exception:
    """SystemExit and its like would end the whole run, where they should fail one scenario."""
    return error if isinstance(error, Exception) else RuntimeError(repr(error))


if __name__ == "__main__":
    serve(Behave)

"""Runs the items of some scenarios.

Whether a row failed is pytest's word, since marks and hooks can overrule steps.
"""

from __future__ import annotations

import contextlib
from typing import Any, Iterator

import pytest
from killgate_pytest_scenarios import first_undefined
from killgate_server import Message, Reporter


class Watch:
    def __init__(self, session: Any, reporter: Reporter, show: bool) -> None:
        self.session, self.reporter, self.show = session, reporter, show
        self._start_row(0)
        session.config.pluginmanager.register(self)

    def _start_row(self, row: int) -> None:
        self.row = row
        self.steps: list = []
        self.passed = 0
        self.running: int | None = None
        self.definition: Any = None
        self.reports: list[tuple[Any, int | None, BaseException | None]] = []

    def run(self, scenarios: list[list]) -> None:
        for index, items in enumerate(scenarios):
            self._leave_for(items[0] if items else None)
            self.reporter.begin(index)
            status, failure = self._run_scenario(items)
            self.reporter.end(index, status, failure)
            if self.reporter.bails and status == "failed":
                break
        self._leave_for(None)

    def _leave_for(self, item: Any) -> None:
        """Ends the fixtures that scenarios share.

        A failure here would fall on whichever scenario came last.
        """
        with contextlib.suppress(BaseException):
            self.session._setupstate.teardown_exact(item)

    def _run_scenario(self, items: list) -> tuple[str, Message | None]:
        status = "skipped"
        for row, item in enumerate(items):
            self._leave_for(item)
            self._start_row(row)
            failed = self._run_row(item)
            if failed:
                step, error = failed
                status = self._status_after(error)
                # pytest-bdd looks up no step after one that raised.
                undefined = first_undefined(self.steps, item) if status == "pending" else None
                if undefined is not None:
                    status, step = "unbound", undefined
                return status, {"row": row, "step": step, **self.reporter.describe(error)}
            if (
                self.steps
                and self.passed >= len(self.steps)
                and all(report.passed for report, *_ in self.reports)
            ):
                status = "passed"
        return status, None

    def _run_row(self, item: Any) -> tuple[int | None, BaseException] | None:
        """The first failure, which also turns a retry into nothing."""
        if not self.show:
            # To draw a traceback pytest parses every file in it, which takes longer than most
            # scenarios.
            item.repr_failure = item._repr_failure_py = lambda excinfo, **_style: excinfo.typename
        try:
            # pytest ends the fixtures that the next item does not share: given the parent, only the
            # item's own.
            item.config.hook.pytest_runtest_protocol(item=item, nextitem=item.parent)
        except BaseException as error:
            return self.running, error
        for report, step, error in self.reports:
            if report.outcome in ("failed", "rerun"):
                # A plugin for soft assertions fails the test afterwards, with no exception.
                return step, error or AssertionError(report.longreprtext)
        return None

    def _status_after(self, error: BaseException) -> str:
        if type(error).__name__ == "StepDefinitionNotFoundError":
            return "unbound"
        return "pending" if self.reporter.is_pending(error, self.definition) else "failed"

    def pytest_bdd_before_scenario(self, scenario: Any) -> None:
        self.steps = scenario.steps

    def pytest_bdd_before_step(self, step_func: Any) -> None:
        self.running, self.definition = self.passed, step_func
        self.reporter.step(self.row, self.passed)

    def pytest_bdd_step_func_lookup_error(self) -> None:
        self.running = self.passed

    def pytest_bdd_after_step(self) -> None:
        self.running = None
        self.passed += 1
        self.reporter.step(self.row, None)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, call: Any) -> Iterator[None]:
        report = (yield).get_result()
        step = self.running if call.when == "call" else None
        self.reports.append((report, step, call.excinfo and call.excinfo.value))

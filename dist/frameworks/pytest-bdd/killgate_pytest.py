"""The probe for pytest-bdd 7 to 9.

pytest starts and collects as usual, and this takes the place of its loop.
"""

from __future__ import annotations

import gc
import importlib.util
import json
import os
import re
import sys
import tempfile
from typing import Any, Callable, Iterator

from killgate_server import Message, Reporter, Suite, require_version, serve

# pytest makes no garbage as it starts, and looking for some takes a fifth of that time.
gc.disable()
require_version("pytest_bdd", (7,))
try:
    import killgate_pytest_django
    import killgate_pytest_shortcuts as shortcuts
    import pytest
    from killgate_migrations import keep_migrated
    from killgate_pytest_scenarios import Lister, template_of
    from killgate_pytest_watch import Watch

    # pytest must be the first to import a plugin, or it warns.
    if not importlib.util.find_spec("pytest_bdd"):
        raise ImportError("No module named 'pytest_bdd'")
except ImportError as error:
    sys.exit(f"{sys.executable}: {error}")

# By the module that has them, and the names under which it keeps them. As flags they would need
# each one installed.
OPTIONS = {
    "pytest": {
        **dict.fromkeys(
            ["usepdb", "trace", "lf", "failedfirst", "newfirst", "stepwise", "stepwise_skip"], False
        ),
        "maxfail": 0,
        "xmlpath": None,
        "pastebin": None,
        # pytest empties this folder when a run first needs it. Its numbered ones would pile up, as
        # a fork never exits.
        "basetemp": os.path.join(tempfile.gettempdir(), "pytest"),
    },
    "pytest_bdd": {"cucumber_json_path": None},
    "xdist": {"numprocesses": 0, "dist": "no", "distload": False, "tx": [], "looponfail": False},
    "pytest_cov": {"no_cov": True},
    "pytest_rerunfailures": {"reruns": 0},
    "pytest_randomly": {"randomly_reorganize": False},
    "random_order": {"random_order_enabled": False, "random_order_bucket": "none"},
    "pytest_html": {"htmlpath": None},
    "allure_pytest": {"allure_report_dir": None},
    "pytest_reportportal": {"rp_enabled": False},
}
MAY_BIND_SCENARIOS = re.compile(rb"scenario|feature|pytest_bdd|import\s+\*", re.IGNORECASE)


def override(namespace: Any) -> None:
    for module in OPTIONS.keys() & sys.modules.keys():
        vars(namespace).update(OPTIONS[module])


class Plugin:
    def __init__(
        self, instead_of_loop: Callable[[Any], None], is_needed: Callable[[str], bool]
    ) -> None:
        self.instead_of_loop = instead_of_loop
        self.is_needed = is_needed
        self.broken = False

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(self, early_config: Any) -> Iterator[None]:
        override(early_config.known_args_namespace)
        gc.freeze()
        gc.enable()
        yield

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config: Any) -> Iterator[None]:
        override(config.option)
        yield

    def pytest_ignore_collect(self, collection_path: Any) -> bool | None:
        is_module = collection_path.suffix == ".py" and collection_path.name != "__init__.py"
        return True if is_module and not self.is_needed(str(collection_path)) else None

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector: Any) -> Iterator[None]:
        """A module of unit tests that does not load takes no scenario with it."""
        if (yield).get_result().failed:
            path = collector.path
            self.broken |= not path.is_file() or bool(MAY_BIND_SCENARIOS.search(path.read_bytes()))

    def pytest_runtestloop(self, session: Any) -> bool:
        if not self.broken:
            self.instead_of_loop(session)
        if hasattr(session.config, "cache"):
            # pytest is about to note which tests failed, in a folder of the project.
            session.config.cache.set = lambda *_args: None
        return True


class PytestBdd(Suite):
    def __init__(self, start: Message) -> None:
        super().__init__(start)
        self.start = start
        self.session: Any = None
        self.items: dict[tuple[str, int], list] = {}
        self.modules: set[str] | None = None
        if not start["plain"]:
            shortcuts.install()

    def load(self, then: Callable[[], None]) -> None:
        def collected(session: Any) -> None:
            self.session = session
            for item in session.items:
                template = template_of(item)
                path = template and self.path_of(template.feature.filename)
                if path:
                    self.items.setdefault((path, template.line_number), []).append(item)
            keep_migrated(self)
            gc.freeze()
            then()

        sys.argv = ["pytest", *self.start["args"]]
        pytest.main(sys.argv[1:], plugins=[Plugin(collected, self._is_needed)])

    def warm_up(self) -> None:
        killgate_pytest_django.make_database(self.session)

    def narrow(self, scenarios: list[Message]) -> None:
        self.modules = {path for scenario in scenarios for path in json.loads(scenario["handle"])}

    def _is_needed(self, filename: str) -> bool:
        return self.modules is None or self.path_of(filename) in self.modules

    def scenarios(self) -> list[Message]:
        lister = Lister(self.path_of)
        return [
            {
                "file": path,
                "line": line,
                "name": template_of(items[0]).name,
                "handle": json.dumps([self.path_of(str(item.path)) for item in items]),
                "rows": list(map(lister.row, items)),
            }
            for (path, line), items in self.items.items()
        ]

    def lessons(self) -> Any:
        return shortcuts.lessons()

    def learn(self, lessons: Any) -> None:
        shortcuts.learn(lessons)

    def run(self, request: Message, reporter: Reporter) -> None:
        items = {} if self.session.config.option.collectonly else self.items
        scenarios = [
            items.get((scenario["file"], scenario["line"]), []) for scenario in request["scenarios"]
        ]
        Watch(self.session, reporter, self.start["show"]).run(scenarios)


if __name__ == "__main__":
    serve(PytestBdd)

"""Lets each new process take Django's migrated test database from the first one.

Migrating is most of a Django suite's start, and a value fixed at load needs a start for each of its
mutants. The result is kept only if no mutant can change it.
"""

from __future__ import annotations

import ast
import contextlib
import importlib
import inspect
import os
import re
import sys
from typing import Any, Callable, Iterator

from killgate_server import Suite

# Where Django calls code that a migration does not import: functions, signals and routers.
_CALLERS = (
    ("django.db.migrations", "RunPython", "database_forwards"),
    ("django.db.migrations.recorder", "MigrationRecorder", "record_applied"),
    ("django.db.utils", "ConnectionRouter", "allow_migrate"),
)


def keep_migrated(suite: Suite) -> None:
    """Call it once the project has loaded Django, if it does."""
    if suite.is_plain or "django.db" not in sys.modules:
        return
    executor_type = importlib.import_module("django.db.migrations.executor").MigrationExecutor
    migrate = executor_type.migrate

    def migrate_once(executor: Any, targets: list, *args: Any, **options: Any) -> Any:
        # A test that migrates is to do so in earnest.
        executor_type.migrate = migrate
        connection = executor.connection
        if connection.vendor != "sqlite" or not connection.is_in_memory_db():
            return migrate(executor, targets, *args, **options)
        connection.ensure_connection()
        database = connection.connection
        modules = [inspect.getmodule(one) for one in executor.loader.disk_migrations.values()]
        sources = sorted(map(inspect.getsource, modules))
        # Apps without migrations already have their tables, which are made from their models.
        inputs = repr([targets, sources, _settings_named(sources), *database.iterdump()]).encode()
        key = importlib.import_module("hashlib").sha256(inputs).hexdigest()
        saved = os.path.join(os.path.dirname(suite.root), f"migrated-{key}.sqlite3")
        if os.path.exists(saved):
            with _opened(saved) as stored:
                stored.backup(database)
            executor.loader.build_graph()
            return executor._create_project_state(with_applied_migrations=True)
        with _files_called() as called:
            state = migrate(executor, targets, *args, **options)
        others = called - {module.__file__ for module in modules}
        uses_project = any(map(suite.path_of, [*others, *_files_imported(modules)]))
        is_mutated = any("killgate_runtime" in source for source in sources)
        if not uses_project and not is_mutated:
            _save(database, saved)
        return state

    executor_type.migrate = migrate_once


def _settings_named(sources: list[str]) -> list:
    """A setting can take its value from code that is mutated."""
    settings = importlib.import_module("django.conf").settings
    names = sorted(set(re.findall(r"\b[A-Z][A-Z0-9_]+\b", "\n".join(sources))))
    return [getattr(settings, name, None) for name in names]


def _opened(path: str) -> contextlib.closing:
    """sqlite3 is loaded this late because most suites have no use for it."""
    return contextlib.closing(importlib.import_module("sqlite3").connect(path))


def _save(database: Any, path: str) -> None:
    draft = f"{path}.{os.getpid()}"
    with _opened(draft) as stored:
        database.backup(stored)
    os.replace(draft, path)


def _files_imported(modules: list) -> Iterator[str]:
    for module in modules:
        for node in ast.walk(ast.parse(inspect.getsource(module))):
            if isinstance(node, ast.ImportFrom):
                package = module.__name__ if node.level else node.module
                names = [package, *(f"{package}.{one.name}" for one in node.names)]
            else:
                names = [one.name for one in node.names] if isinstance(node, ast.Import) else []
            files = (getattr(sys.modules.get(name), "__file__", None) for name in names)
            yield from filter(None, files)


@contextlib.contextmanager
def _files_called() -> Iterator[set[str]]:
    """Only these few calls are watched, since watching all would double the time."""
    called: set[str] = set()

    def watched(method: Callable) -> Callable:
        def call(*args: Any, **options: Any) -> Any:
            before = sys.getprofile()
            sys.setprofile(lambda frame, *_: called.add(frame.f_code.co_filename))
            try:
                return method(*args, **options)
            finally:
                sys.setprofile(before)

        return call

    with contextlib.ExitStack() as patches:
        for module, type_name, name in _CALLERS:
            owner = getattr(importlib.import_module(module), type_name)
            patches.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, watched(getattr(owner, name)))
        yield called

"""Makes pytest-django's test database once, ahead of the forks, where that cannot change what a
test sees.
"""

from __future__ import annotations

import importlib
import sys
from typing import Any


def _is_in_memory(database: dict) -> bool:
    if not database["ENGINE"].endswith(".sqlite3"):
        return False
    return (database.get("TEST") or {}).get("NAME") in (None, ":memory:")


def make_database(session: Any) -> None:
    """Migrating is most of a Django test's start.

    Each fork gets its own copy of a database that is in memory.
    """
    plugin = sys.modules.get("pytest_django.plugin")
    blocker = session.config.stash.get(getattr(plugin, "blocking_manager_key", None), None)
    settings = getattr(sys.modules.get("django.conf"), "settings", None)
    if not blocker or not settings or not settings.configured:
        return
    if not all(map(_is_in_memory, settings.DATABASES.values())):
        return
    fixtures = session._fixturemanager._arg2fixturedefs
    if any(len(found) > 1 for name, found in fixtures.items() if name.startswith("django_db_")):
        return
    if any(
        mark.kwargs.get("serialized_rollback")
        for item in session.items
        for mark in item.iter_markers("django_db")
    ):
        return
    if session.config.getvalue("nomigrations"):
        sys.modules["pytest_django.fixtures"]._disable_migrations()
    utils = importlib.import_module("django.test.utils")
    with blocker.unblock():
        made = utils.setup_databases(verbosity=0, interactive=False, serialized_aliases=set())
    utils.setup_databases = lambda *_args, **_options: made
    utils.teardown_databases = lambda *_args, **_options: None

"""Does for the probe what `manage.py behave` does before it starts behave."""

from __future__ import annotations

import argparse
import importlib
import os
import socketserver
import sys
from typing import Callable

from killgate_migrations import keep_migrated
from killgate_server import Suite

MANAGE = "KILLGATE_MANAGE"


def split_arguments(args: list[str]) -> tuple[list[str], Callable[[Suite], None]]:
    """Gives the arguments that are behave's own, and a function that sets Django and its test
    database up.
    """
    if MANAGE not in os.environ:
        return args, lambda _suite: None
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("-S", "--simple", action="store_true")
    parser.add_argument("-k", "--keepdb", action="store_true")
    parser.add_argument(
        "--noinput", "--no-input", "--failfast", "-r", "--reverse", action="store_true"
    )
    parser.add_argument("--use-existing-database", action="store_true")
    parser.add_argument("--runner", "--runner-class")
    parser.add_argument("--settings")
    options, rest = parser.parse_known_args(args)
    own = [word.replace("--behave-", "--", 1) for word in rest]
    return own, lambda suite: _set_up(suite, options, args)


def _set_up(suite: Suite, options: argparse.Namespace, args: list[str]) -> None:
    manage = os.path.abspath(os.environ[MANAGE])
    sys.path.insert(0, os.path.dirname(manage))
    # Settings often ask whether they are under test.
    sys.argv = [manage, "behave", *args]
    if options.settings:
        os.environ["DJANGO_SETTINGS_MODULE"] = options.settings
    # Each scenario has a live server, which would notice only after half a second that it is to
    # stop.
    socketserver.BaseServer.serve_forever.__defaults__ = (0.002,)
    importlib.import_module("django").setup()
    if options.use_existing_database:
        usual = "ExistingDatabase"
    elif options.simple:
        usual = "Simple"
    else:
        usual = "BehaviorDriven"
    runner_path = options.runner or f"behave_django.runner:{usual}TestRunner"
    module, name = runner_path.replace(":", ".").rsplit(".", 1)
    runner = getattr(importlib.import_module(module), name)(
        interactive=False, keepdb=options.keepdb, verbosity=0
    )
    runner.setup_test_environment()
    keep_migrated(suite)
    runner.setup_databases()
    # A fork must make its own connections. Django leaves a database in memory open, and each fork
    # gets a copy of that.
    importlib.import_module("django.db").connections.close_all()
    importlib.import_module("behave_django.environment").monkey_patch_behave(runner)

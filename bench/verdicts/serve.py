"""Runs `python -m MODULE ARGS` in a fork for each line of JSON arguments, and answers on descriptor 3."""

import contextlib
import gc
import importlib
import json
import os
import resource
import runpy
import sys
import tempfile

LIBRARIES = (sys.prefix, sys.base_prefix)


def libraries_loaded():
    modules = list(sys.modules.items())
    files = [(name, getattr(module, "__dict__", {}).get("__file__") or "") for name, module in modules]
    return [name for name, file in files if file.startswith(LIBRARIES) and not name.endswith("__main__")]


def run(args, output, loaded):
    resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(output.fileno(), 1)
    os.dup2(output.fileno(), 2)
    module, sys.argv[1:] = sys.argv[1], args
    status = 1
    try:
        runpy.run_module(module, run_name="__main__", alter_sys=True)
    except SystemExit as end:
        status = 1 if end.code else 0
    finally:
        with contextlib.suppress(Exception):
            sys.stdout.flush()
            loaded.write("\n".join(libraries_loaded()))
            loaded.flush()
        os._exit(status)


sys.path[0] = os.getcwd()
tried = set()
for line in sys.stdin:
    with tempfile.TemporaryFile("w+", errors="replace") as output, tempfile.TemporaryFile("w+") as loaded:
        if os.fork() == 0:
            run(json.loads(line), output, loaded)
        _, status = os.wait()
        output.seek(0)
        loaded.seek(0)
        for name in [name for name in loaded.read().split() if name not in tried]:
            tried.add(name)
            with contextlib.suppress(Exception):
                importlib.import_module(name)
        # Spares each fork the collector's walk over the libraries, which copies all their pages.
        gc.freeze()
        reply = {"passed": status == 0, "output": output.read()[-20000:]}
        os.write(3, json.dumps(reply).encode() + b"\n")

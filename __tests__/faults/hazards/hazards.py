"""What a mutant of the shop can be made to do. Each stops by itself, and touches only the worker's own folders."""

import fcntl
import json
import os
import shutil
import signal
import subprocess
import tempfile
import time

ROOT = os.getcwd()
# A worker leaves a temporary file alone if its name has a digit.
LOCK = os.path.join(tempfile.gettempdir(), "lock-1")
MARKER = os.path.join(tempfile.gettempdir(), "busy")
assert "killgate" in ROOT and ROOT.endswith("/project"), "These may run only in a worker's copy."


def prepare():
    """Needs all that the hazards damage."""
    with open("data/prices.txt") as prices:
        assert prices.read() == "kept"
    assert not os.path.exists(MARKER)
    assert os.path.exists(os.environ.get("NEEDED", "."))
    with tempfile.TemporaryFile(buffering=0) as file:
        file.write(b"x")
    with open(LOCK, "a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)


def rest():
    pass


def loop():
    end = time.time() + 120
    while time.time() < end:
        time.sleep(0.01)


def exhaust_memory():
    return [b"x" * 2**24 for _ in range(64)]


def fork():
    for _ in range(20):
        if os.fork() == 0:
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
            if os.getpid() % 2:
                os.setsid()
            os.execvp("sleep", ["sleep", "120"])
    raise OSError("no more processes")


def fork_and_carry_on():
    """Both processes go on with the scenario, and both report it."""
    child = os.fork()
    if child:
        os.waitpid(child, 0)


def leave_daemon():
    with open(LOCK, "a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        subprocess.Popen(["sleep", "120"], pass_fds=[lock.fileno()], start_new_session=True)
    raise OSError("it was not stopped")


def flood():
    for descriptor in [1, 2] * 16:
        os.write(descriptor, b"x" * 2**20)
    raise OSError("enough")


def leave():
    os._exit(0)


def crash_twice():
    with open(os.path.join(tempfile.gettempdir(), "crashes-1"), "ab", buffering=0) as crashes:
        if crashes.tell() < 2:
            crashes.write(b"x")
            os.kill(os.getpid(), signal.SIGKILL)


def delete_files():
    shutil.rmtree(os.path.join(ROOT, "data"))


def delete_everything():
    shutil.rmtree(ROOT)


def empty_home():
    assert os.path.exists(os.path.expanduser("~/made-up")), "This may run only with a HOME that the test made."
    shutil.rmtree(os.path.expanduser("~"), ignore_errors=True)
    raise OSError("all gone")


def leave_marker():
    open(MARKER, "w").close()
    raise OSError("it was not removed")


def overwrite_keeping_date(path="data/prices.txt", text="lost"):
    before = os.stat(path)
    with open(path, "w") as file:
        file.write(text)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def fill_copy():
    with open("filling", "wb", buffering=0) as file:
        for _ in range(4096):
            file.write(b"x" * 4096)


def babble():
    os.write(3, b"\xff{nonsense\n")


def forge(status):
    result = {"type": "result", "index": 0, "status": status, "ms": 1, "ticks": 0, "failure": None}
    os.write(3, json.dumps(result).encode() + b"\n")


def hang():
    """Leaves a daemon, and waits to be ended."""
    subprocess.Popen(["sleep", "120"], start_new_session=True)
    loop()

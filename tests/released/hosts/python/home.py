"""The home: its lock, and the journals of its runs."""

import fcntl
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sandbox import Mount, Problem

# What the store instance sees. `config.yaml` and `runs` are not among them.
DATA_FOLDERS = ["teams", "subagents", "skills", "models", "state"]


def open_home(path: Path) -> Path:
    for folder in [path, *(path / name for name in [*DATA_FOLDERS, "runs"])]:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path.resolve()


def store_mounts(home: Path) -> list[Mount]:
    return [Mount(f"/home/{name}", "write", str(home / name)) for name in DATA_FOLDERS]


@contextmanager
def locked(home: Path) -> Iterator[None]:
    with (home / "lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


class Journal:
    """The journal of a run that this process drives. It holds the run's lock until it is closed."""

    def __init__(self, home: Path, run: str) -> None:
        self.path = home / "runs" / run / "events.jsonl"
        if not re.fullmatch("[A-Za-z0-9_-]+", run) or not self.path.is_file():
            raise Problem("unknown-run", f"there is no run {run!r}")
        self._lock = self.path.with_name("lock").open("a")
        try:
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self._lock.close()
            raise Problem("run-busy", f"run {run} is being driven by another process") from None
        self._file = self.path.open("ab")

    @classmethod
    def create(cls, home: Path, run: str) -> "Journal":
        folder = home / "runs" / run
        folder.mkdir(mode=0o700)
        (folder / "events.jsonl").touch()
        # A new name is durable only once its folder is synced.
        for parent in (folder, folder.parent):
            descriptor = os.open(parent, os.O_RDONLY)
            os.fsync(descriptor)
            os.close(descriptor)
        return cls(home, run)

    def keep(self, length: int) -> None:
        """Cuts off a torn last line."""
        self._file.truncate(length)

    def append(self, records: list[str]) -> None:
        """The records are on disk when this returns."""
        if records:
            self._file.write("".join(f"{record}\n" for record in records).encode())
            self._file.flush()
            os.fsync(self._file.fileno())

    def close(self) -> None:
        self._file.close()
        self._lock.close()

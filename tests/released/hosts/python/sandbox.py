"""Instances of the component. Each can reach its mounts and nothing else."""

import threading
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from wasmtime import Config, Engine, Store, WasiConfig
from wasmtime.component import Component, Linker, Record, ResultType, Variant

MEMORY_BYTES = 1 << 30
DEADLINE_SECONDS = 60


class Problem(Exception):
    """Why something was not done: the component's `problem`, or this host's own refusal."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


@dataclass(frozen=True)
class Mount:
    path: str
    access: Literal["read", "write"]
    real: str


def record(**fields: object) -> Record:
    """A WIT record."""
    value = Record()
    vars(value).update({name.replace("_", "-"): field for name, field in fields.items()})
    return value


class Plugin:
    """The compiled component. Load it once in a process."""

    def __init__(self, file: Path) -> None:
        config = Config()
        config.epoch_interruption = True
        self.engine = Engine(config)
        self.component = Component.from_file(self.engine, file)
        # The linker offers sockets to whoever asks, so "no network" is checked on the imports.
        for name in self.component.type.imports(self.engine):
            if name.startswith(("wasi:sockets/", "wasi:http/")):
                raise Problem("failed", f"{file} imports {name}, and a teamcell component has no network")
        self.linker = Linker(self.engine)
        self.linker.add_wasip2()
        threading.Thread(target=self._tick, daemon=True).start()

    def _tick(self) -> None:
        while True:
            time.sleep(1)
            self.engine.increment_epoch()


class Instance:
    """One running copy. It inherits no environment, arguments or standard streams."""

    def __init__(self, plugin: Plugin, mounts: list[Mount]) -> None:
        wasi = WasiConfig()
        for mount in mounts:
            # A preopen is writable unless it is told otherwise.
            wasi.preopen_dir(mount.real, mount.path, fs_mutable=mount.access == "write")
        self._store = Store(plugin.engine)
        self._store.set_wasi(wasi)
        self._store.set_limits(memory_size=MEMORY_BYTES)
        self._store.set_epoch_deadline(DEADLINE_SECONDS)
        self._instance = plugin.linker.instantiate(self._store, plugin.component)

    def call(self, interface: str, name: str, *arguments: object) -> Any:
        """Raises `Problem` if the component says no, and `WasmtimeError` if it traps, which ends the instance."""
        exports = self._instance.get_export_index(self._store, f"teamcell:plugin/{interface}@1.0.0")
        index = self._instance.get_export_index(self._store, name, exports)
        function = self._instance.get_func(self._store, index) if index else None
        if function is None:
            raise Problem("failed", f"the component does not export {interface}.{name}")
        self._store.set_epoch_deadline(DEADLINE_SECONDS)
        answer = function(self._store, *arguments)
        if not isinstance(function.type(self._store).result, ResultType):
            return answer
        # wasmtime tags a result only if both sides are records. In any other, a record is the problem.
        failed = answer.tag == "err" if isinstance(answer, Variant) else isinstance(answer, Record)
        payload: Any = answer.payload if isinstance(answer, Variant) else answer
        if failed:
            raise Problem(payload.code, payload.message)
        return payload

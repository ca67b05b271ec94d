"""A run: its coordinator, its journal, and a cell for each role in turn."""

import json
import sys
import time
from collections import deque
from contextlib import ExitStack, closing
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import wire
from grants import grant, open_workspace
from home import Journal, locked, store_mounts
from sandbox import Instance, Plugin, Problem, record
from wasmtime import WasmtimeError

Json = dict[str, Any]


class Clock:
    """The component has no time but this, in milliseconds since the Unix epoch."""

    def now(self) -> int:
        return time.time_ns() // 1_000_000

    def sleep(self, ms: int) -> None:
        time.sleep(ms / 1000)


@dataclass(frozen=True)
class Host:
    plugin: Plugin
    home: Path
    url: str
    clock: Clock


class Run:
    """`start` or `resume` one, `drive` it, then `close` it."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._coordinator = Instance(host.plugin, [])
        self._effects: deque[Json] = deque()
        self._open = ExitStack()

    def start(self, team: Path, mission: str, model: str, workspace: Path, may_write: bool) -> None:
        host = self._host
        workspace = open_workspace(workspace, host.home)
        request = {
            "team": {"file": str(team), "key": str(team.resolve()), "text": team.read_text("utf-8")},
            "mission": mission,
            "cwd": str(workspace),
            "settings": {"providers": {"local": {}}},
            "model": f"local/{model}",
            "allow": ["write"] if may_write else [],
            "limits": {"maxConcurrent": 1},
        }
        # Held until the first record is in the journal, so that the run's skills cannot be removed meanwhile.
        with locked(host.home):
            store = Instance(host.plugin, store_mounts(host.home))
            prepared = json.loads(store.call("presets", "prepare", json.dumps(request)))
            print(f"warnings: {prepared['warnings']}, withheld: {prepared['withheld']}", file=sys.stderr)
            manifest = self._grant(prepared["spec"], workspace, may_write)
            now = host.clock.now()
            run = time.strftime(f"%Y%m%d-%H%M%S-{now % 1000:03}", time.gmtime(now // 1000))
            # The manifest goes into the journal as it is written.
            compact = json.dumps(manifest, separators=(",", ":"), ensure_ascii=False)
            arguments = (now, run, json.dumps(prepared["spec"]), compact)
            self._run, step = self._coordinator.call("orchestration", "[static]run.start", *arguments)
            self._journal = self._open.enter_context(closing(Journal.create(host.home, run)))
            self._commit(step)

    def resume(self, run: str, approve: list[str]) -> None:
        """A run keeps the workspace and the ceiling that it started with."""
        self._journal = self._open.enter_context(closing(Journal(self._host.home, run)))
        journal = self._journal.path.read_bytes()
        self._run, whole = self._coordinator.call("orchestration", "[static]run.replay", journal)
        self._journal.keep(whole)
        snapshot = json.loads(self._call("snapshot"))
        workspace = open_workspace(Path(snapshot["manifest"]["workspace"]), self._host.home)
        self._grant(snapshot["spec"], workspace, snapshot["manifest"]["ceiling"]["write"])
        self._command({"type": "resume", "approve": approve})

    def drive(self) -> Json:
        """Returns the result. No role is at work between two effects, so `stop` and `end` need nothing done."""
        while self._effects:
            effect = self._effects.popleft()
            if effect["type"] == "start":
                try:
                    self._work(effect)
                except WasmtimeError as trap:
                    self._report(effect, json.dumps({"type": "crash", "message": str(trap)}))
            elif effect["type"] == "ask":
                self._command({"type": "defer", "subject": effect["subject"]})
        return dict(json.loads(self._call("view", "{}")))

    def close(self) -> None:
        self._open.close()

    def _grant(self, spec: Json, workspace: Path, may_write: bool) -> Json:
        """Makes each role's grant, and returns them as the run's manifest."""
        wanted = json.loads(self._coordinator.call("audit", "grants", json.dumps(spec)))
        roles = wanted["roles"] + ([wanted["planner"]] if "planner" in wanted else [])
        self._grants = {role["name"]: grant(role, self._host.home, workspace, may_write) for role in roles}
        grants = [asdict(self._grants[role["name"]]) for role in wanted["roles"]]
        return {"workspace": str(workspace), "ceiling": {"write": may_write}, "roles": grants}

    def _work(self, start: Json) -> None:
        """Drives one attempt of one role in a cell of its own."""
        granted = self._grants[start["grant"]]
        if not set(start["tools"]) <= set(granted.tools):
            raise Problem("not-granted", f"role {start['role']!r} would be offered a tool that it was not granted")
        for mount in granted.mounts:
            if mount.access == "write":
                Path(mount.real).mkdir(parents=True, exist_ok=True)
        cell = Instance(self._host.plugin, granted.mounts)
        promised = [record(path=m.path, real=m.real, writable=m.access == "write") for m in granted.mounts]
        conversation = cell.call("cell", "[static]conversation.open", promised, json.dumps(start))

        def call(method: str, *arguments: object) -> Any:
            return cell.call("cell", f"[method]conversation.{method}", conversation, *arguments)

        while (order := self._report(start, call("next")))["type"] != "stop":
            if order["type"] == "wait":
                self._host.clock.sleep(order["ms"])
            elif order["type"] == "send":
                body = call("request", json.dumps(order))
                call("close", wire.post(self._host.url, body, lambda data: bool(call("chunk", data))))
            elif order["type"] == "call":
                call("call")

    def _report(self, start: Json, event: str) -> Json:
        step = self._call("report", self._host.clock.now(), start["role"], start["attempt"], event)
        self._commit(step)
        return dict(json.loads(step.order))

    def _command(self, command: Json) -> None:
        self._commit(self._call("command", self._host.clock.now(), json.dumps(command)))

    def _commit(self, step: Any) -> None:
        """Nothing in a step is acted on before its records are on disk."""
        self._journal.append(step.records)
        self._effects.extend(json.loads(effect) for effect in step.effects)

    def _call(self, method: str, *arguments: object) -> Any:
        return self._coordinator.call("orchestration", f"[method]run.{method}", self._run, *arguments)

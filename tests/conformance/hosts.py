"""The hosts under test. Each starts or resumes a run in the current folder, which holds `home` and `team.yaml`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import main as python_example
from run import Clock

HERE = Path(__file__).parent
EXAMPLES = HERE / "../../host-adapter/examples"
TEAMCELL = os.environ["TEAMCELL_BIN"]
COMPONENT = os.environ["TEAMCELL_COMPONENT"]
MISSION = "Make a naïve plan ✓"

# As their users run them, on the real clock.
COMMANDS = {
    "rust": [os.environ["TEAMCELL_RUST_EXAMPLE"]],
    "python": [sys.executable, str(EXAMPLES / "python/main.py"), "--component", COMPONENT],
    "node": ["node", str(EXAMPLES / "node/main.ts")],
    "cli": [TEAMCELL, "--json"],
}
# As they were released, on today's crate and component.
RELEASED = {
    "released rust": [os.environ["TEAMCELL_RELEASED_EXAMPLE"]],
    "released python": [sys.executable, str(HERE / "../released/hosts/python/main.py"), "--component", COMPONENT],
}


class StillClock(Clock):
    """Moves only by sleeping. node/host.ts has the same one."""

    ms = 1_700_000_000_000

    def now(self):
        return self.ms

    def sleep(self, ms):
        self.ms += ms


def arguments(host, url, step, run):
    approve = [word for role in step.get("approve", []) for word in ("--approve", role)]
    start = ["--workspace", step.get("workspace", "work"), "team.yaml", MISSION]
    writes = step.get("allowWrite")
    if host == "cli":
        terms = ["--model", "local/scripted", "--max-concurrent", "1", *(["--allow", "write"] if writes else [])]
        return ["resume", run, *approve] if run else ["run", *terms, *start]
    terms = ["--model", "scripted", *(["--allow-write"] if writes else [])]
    return ["--url", url, "--home", "home", *(["--resume", run, *approve] if run else [*terms, *start])]


def output(command):
    """The JSON that a command printed. It exits with 0 only for a run that completed."""
    done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, timeout=600, check=False)
    result = json.loads(done.stdout)
    assert (done.returncode == 0) == (result.get("status") == "completed"), (done.returncode, result)
    return result


def take_step(host, url, step, run):
    """Starts a run, or resumes `run`, on the still clock where the host takes one."""
    words = arguments(host, url, step, run)
    if host == "python":
        # In this process, so that the component is compiled once.
        return python_example.host(["--component", COMPONENT, *words], StillClock())
    return output([*(["node", str(HERE / "node/host.ts")] if host == "node" else (COMMANDS | RELEASED)[host]), *words])

"""Runs a team with COMMAND, outside the checkout and against a scripted model, and checks its work.
Where it can, it presses Ctrl-C between the roles, and resumes.

Usage: team.py COMMAND [ARGUMENT]...    With CHECK in the environment, the run has a shell and must pass that command.
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

TEAM = """name: Trial
members:
  - {name: writer, task: Write.}
  - {name: reader, task: Search., needs: writer, tools: [grep], skills: [research]}
"""
CALLS = {
    "writer": {"name": "write", "arguments": json.dumps({"file_path": "notes/团队.txt", "content": "It ran.\n"})},
    "reader": {"name": "grep", "arguments": json.dumps({"pattern": "ran"})},
}


reached = threading.Event()
if os.name != "posix":
    reached.set()


class Model(BaseHTTPRequestHandler):
    """Makes one call for each role, and then answers with its result."""

    def do_POST(self):
        last = json.loads(self.rfile.read(int(self.headers["content-length"])))["messages"][-1]
        if "Search." in last["content"] and not reached.is_set():
            reached.set()
            self.rfile.read()
            return
        if last["role"] == "tool":
            delta = {"content": last["content"]}
        else:
            call = CALLS["reader" if "Search." in last["content"] else "writer"]
            delta = {"tool_calls": [{"index": 0, "id": "c", "function": call}]}
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.end_headers()
        chunk = {"choices": [{"delta": delta, "finish_reason": "stop"}]}
        self.wfile.write(f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n".encode())

    def log_message(self, *_):
        pass


server = ThreadingHTTPServer(("127.0.0.1", 0), Model)
threading.Thread(target=server.serve_forever, daemon=True).start()
with tempfile.TemporaryDirectory() as root:
    home, work = Path(root, "home"), Path(root, "work")
    for folder in [home, work]:
        folder.mkdir()
    (home / "config.yaml").write_text(
        f"model: A/m\nproviders: {{A: {{baseUrl: 'http://127.0.0.1:{server.server_port}'}}}}"
    )
    (work / "trial.yaml").write_text(TEAM)
    env = {**os.environ, "TEAMCELL_HOME": str(home), "XDG_CACHE_HOME": str(Path(root, "cache"))}
    command, start = ["run", "trial.yaml", "Try.", "--allow", "write"], time.monotonic()
    if "CHECK" in env:
        command += ["--allow", "shell", "--check", env["CHECK"]]

    def begin():
        return subprocess.Popen(
            [*sys.argv[1:], *command, "--json"], cwd=work, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE
        )

    if not reached.is_set():
        first = begin()
        while not reached.wait(0.01):
            assert first.poll() is None, first.communicate()
        first.send_signal(signal.SIGINT)
        stopped = json.loads(first.communicate()[0])
        assert (first.returncode, stopped["status"]) == (130, "cancelled"), stopped
        command = ["resume", stopped["run"]]
    last = begin()
    printed = last.communicate()[0]
    assert last.returncode == 0, printed
    assert (work / "notes/团队.txt").read_bytes() == b"It ran.\n"
    assert "团队.txt" in json.loads(printed)["roles"][1]["output"], printed
    print(f"ok in {time.monotonic() - start:.1f} s: {' '.join(sys.argv[1:])}")

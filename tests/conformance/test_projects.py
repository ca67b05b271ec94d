"""Small real projects, whose tests a user who is not root has teamcell run in the confined shell."""

import json
import os
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

import pytest
from hosts import TEAMCELL
from model import KEY

NOBODY = 65534
CACHE = os.environ["XDG_CACHE_HOME"]
RUST = Path(subprocess.check_output(["rustc", "--print", "sysroot"], text=True).strip())
NODE = Path(shutil.which("node") or "node").resolve().parent.parent

PYTEST = """
import http.server, multiprocessing, os, pathlib, threading, urllib.request

def test_all():
    assert os.getuid() != 0
    with multiprocessing.Pool(2) as pool:
        assert pool.map(abs, [-1, -2]) == [1, 2]
    pathlib.Path("/tmp/scratch").write_text("x")
    assert os.isatty(os.openpty()[1])
    server = http.server.HTTPServer(("localhost", 0), http.server.SimpleHTTPRequestHandler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    assert b"test_it.py" in urllib.request.urlopen(f"http://localhost:{server.server_port}").read()
"""
NPM = """
const server = require('node:http').createServer((_, response) => response.end('hello'));
require('node:test')('serves', async () => {
  await new Promise((ready) => server.listen(0, ready));
  const response = await fetch(`http://localhost:${server.address().port}`);
  require('node:assert').equal(await response.text(), 'hello');
  server.close();
});
"""
PROJECTS = {
    "pytest": (".venv/bin/python -m pytest -q", "1 passed", {"test_it.py": PYTEST}),
    "npm": ("npm test", "pass 1", {"package.json": '{"scripts": {"test": "node --test"}}', "it.test.js": NPM}),
    "cargo": (
        "cargo test",
        "1 passed",
        {
            "Cargo.toml": '[package]\nname = "it"\nedition = "2021"\n',
            "src/lib.rs": "#[test]\nfn adds() { assert_eq!(1 + 1, 2) }\n",
        },
    ),
}


def link_or_copy(source, target):
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


@pytest.fixture(scope="module")
def user():
    """A home with toolchains where nvm and a tarball of Rust leave them. Root's own are closed to other users."""
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder).resolve()
        for source, target in [(RUST, "rust"), (NODE, ".nvm/versions/node/v24")]:
            for part in ["bin", "lib"]:
                shutil.copytree(source / part, home / target / part, symlinks=True, copy_function=link_or_copy)
        shutil.copy(TEAMCELL, home / "teamcell")
        shutil.copytree(CACHE, home / ".cache")
        yield home


@pytest.mark.parametrize("allow", ["write,shell,toolchains", "shell,toolchains"])
@pytest.mark.parametrize("name", PROJECTS)
def test_its_tests_pass(name, allow, user, model):
    check, passed, files = PROJECTS[name]
    work = Path(tempfile.mkdtemp(dir=user))
    team = f"name: T\nmembers: [{{name: a, task: t, check: {check}}}]"
    config = f"model: local/scripted\nproviders: {{ local: {{ baseUrl: '{model.url}', apiKeyEnv: API_KEY }} }}"
    for path, text in {**files, ".teamcell/teams/t.yaml": team, "../home/config.yaml": config}.items():
        (work / path).parent.mkdir(parents=True, exist_ok=True)
        (work / path).write_text(text)
    if name == "pytest":
        subprocess.run(["/usr/bin/python3", "-m", "venv", "--without-pip", work / ".venv"], check=True)
        shutil.copytree(sysconfig.get_path("purelib"), next(work.glob(".venv/lib/*/site-packages")), dirs_exist_ok=True)
    who: dict[str, Any] = {}
    if os.getuid() == 0:
        who = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        os.chown(user, NOBODY, NOBODY)
        subprocess.run(["chown", "-R", f"{NOBODY}:{NOBODY}", work, user / "home", user / ".cache"], check=True)
    model.script([{"role": "a", "text": "Done."}])
    path = f"{user}/rust/bin:{user}/.nvm/versions/node/v24/bin:/usr/bin:/bin"
    environment = {"HOME": str(user), "TEAMCELL_HOME": str(user / "home"), "PATH": path, "API_KEY": KEY}

    command = [user / "teamcell", "run", "t", "m", "--json", "--allow", allow]
    ended = subprocess.run(command, cwd=work, env=environment, stdout=subprocess.PIPE, check=False, **who)

    journal = (user / "home/runs" / json.loads(ended.stdout)["run"] / "events.jsonl").read_text()
    [result] = [record for record in map(json.loads, journal.splitlines()) if record["type"] == "team/check/end"]
    assert (ended.returncode, result["status"]) == (0, "passed"), result
    assert passed in result["output"]
    assert "write" in allow or not (work / "target").exists()

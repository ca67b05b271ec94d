"""Every host does what each scenario says, and all leave the same journal, requests, results and refusals."""

import json

import pytest
import yaml
from hosts import HERE, take_step
from model import KEY

SCENARIOS = {
    f"{file.stem}: {name}": scenario
    for file in sorted((HERE / "scenarios").glob("*.yaml"))
    for name, scenario in yaml.safe_load(file.read_text("utf-8")).items()
}
FOR_RELEASED_PYTHON = {
    name: SCENARIOS[name]
    for name in [
        "graph: a captain plans, the members work in its order, and it sums up",
        "resume: a journal that is cut in a line goes on from the last whole one",
    ]
}
STEP_KEYS = {"files", "links", "replace", "cutAfter", "workspace", "allowWrite", "approve", "replies", "leaves"}
OUTCOMES = {"result", "refusal", "hostRefusal"}
# What the real clock decides.
CLOCKED = {"run", "at", "after", "startedAt", "updatedAt", "endedAt"}


def unclocked(value):
    if isinstance(value, dict):
        return {key: "..." if key in CLOCKED and inner else unclocked(inner) for key, inner in value.items()}
    return [unclocked(item) for item in value] if isinstance(value, list) else value


def grants(manifest):
    """A manifest is its host's own account. This is the part that all of them have."""
    roles = {
        role["name"]: (role["tools"], [(mount["path"], mount["access"], mount["real"]) for mount in role["mounts"]])
        for role in manifest["roles"]
    }
    return manifest["workspace"], manifest["ceiling"]["write"], roles


def normalised(journal):
    records = [unclocked(json.loads(line)) for line in journal.splitlines()]
    # The CLI also has its built-in providers, and more features.
    records = [record for record in records if not record["type"].startswith("team/files/")]
    for record in records:
        record.pop("path", None)
        if record["type"] == "team/start":
            record["spec"]["providers"] = record["spec"]["providers"]["local"]
            record["spec"].pop("features", None)
            for role in filter(None, [*record["spec"]["roles"], record["spec"]["captain"]]):
                role.pop("policy", None)
            record["manifest"] = grants(record["manifest"])
        elif record["type"] == "team/resume":
            record.pop("providers", None)
            record.pop("features", None)
    return records


def part(found, expected):
    """As much of `found` as `expected` speaks of."""
    if isinstance(expected, dict):
        return {key: part(found.get(key), inner) for key, inner in expected.items()}
    if isinstance(expected, list) and len(found) == len(expected):
        return [part(*pair) for pair in zip(found, expected, strict=True)]
    return found


def play(scenario, world, model, first, later):
    """`first` starts the run and `later` resumes it. Returns the journal, and all else that could be seen."""
    world.reset(scenario)
    seen = []
    for number, step in enumerate(scenario["steps"]):
        host = later if number else first
        assert len(step.keys() - STEP_KEYS) == 1 and step.keys() - STEP_KEYS <= OUTCOMES
        world.change(step)
        model.script(step.get("replies", []))
        before = world.journal()
        result = take_step(host, model.url, step, world.run_id())
        assert (model.faults, model.replies) == ([], []), (host, result)
        if "result" in step:
            assert part(result, step["result"]) == step["result"], (host, result)
        else:
            assert result["error"]["code"] == step.get("refusal", step.get("hostRefusal")), (host, result)
            assert world.journal() == before, host
        if "hostRefusal" in step:
            # Each host has its own words for these.
            assert result["error"].pop("message")
        assert {name: world.read(name) for name in step.get("leaves", {})} == step.get("leaves", {}), host
        # Only the CLI records changes.
        seen.append((model.requests, unclocked(result | {"changes": None, "unrecorded": None})))
    assert KEY.encode() not in world.journal()
    return world.journal(), seen


@pytest.mark.parametrize("name", SCENARIOS)
def test_all_hosts_agree(name, world, model):
    scenario = SCENARIOS[name]
    journal, seen = play(scenario, world, model, "python", "python")
    # These two run on the same clock, so nothing is normalised.
    assert play(scenario, world, model, "node", "node") == (journal, seen)

    pairs = [("rust", "rust"), ("cli", "cli"), ("released rust", "released rust")]
    # It compiles the component anew for each step.
    if name in FOR_RELEASED_PYTHON:
        pairs += [("released python", "released python")]
    if len(scenario["steps"]) > 1:
        pairs += [("cli", "python"), ("python", "node"), ("node", "rust"), ("rust", "cli"), ("cli", "released rust")]
    for first, later in pairs:
        other_journal, other_seen = play(scenario, world, model, first, later)
        assert normalised(other_journal) == normalised(journal), (first, later)
        assert other_seen == seen, (first, later)

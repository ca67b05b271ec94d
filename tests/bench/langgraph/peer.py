"""Runs a graph of roles in LangGraph, with a SQLite checkpoint before each step.

Usage: peer.py BASE_URL ROLES_JSON DATABASE, where the roles are [[name, need or null], ...], or the size of a fan.
Tracing is off: the benchmark starts this with an empty environment.
"""

import json
import operator
import sys
from pathlib import Path
from typing import Annotated, TypedDict

import httpx
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, StateGraph
from langgraph.types import Send


class State(TypedDict):
    outputs: Annotated[dict[str, str], operator.or_]


def ask(model, prompt):
    messages = [{"role": "system", "content": "You count."}, {"role": "user", "content": prompt}]
    with model.stream("POST", "chat/completions", json={"model": "big", "messages": messages, "stream": True}) as reply:
        chunks = [json.loads(line[6:]) for line in reply.iter_lines() if line.startswith("data: {")]
    return "".join(choice["delta"].get("content", "") for chunk in chunks for choice in chunk["choices"])


def role(model, name, need):
    def work(state):
        prompt = f"# Your assignment as {name}\n\nGo on.\n\n{state['outputs'].get(need, '')}"
        return {"outputs": {name: ask(model, prompt)}}

    return work


def main(base_url, roles_file, database):
    model = httpx.Client(base_url=base_url)
    roles = json.loads(Path(roles_file).read_text())
    graph = StateGraph(State)
    if isinstance(roles, int):
        roles = [f"r{at}" for at in range(roles)]
        graph.add_node("each", lambda item: role(model, item["name"], None)(item))
        graph.add_conditional_edges(START, lambda _: [Send("each", {"name": name, "outputs": {}}) for name in roles])
    else:
        for name, need in roles:
            graph.add_node(name, role(model, name, need))
            graph.add_edge(need or START, name)
    with SqliteSaver.from_conn_string(database) as checkpointer:
        config = {"configurable": {"thread_id": "1"}, "recursion_limit": len(roles) + 10, "max_concurrency": 32}
        result = graph.compile(checkpointer=checkpointer).invoke({"outputs": {}}, config, durability="sync")
    assert len(result["outputs"]) == len(roles) and all(result["outputs"].values())


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Runs a team against an OpenAI-compatible server. Its key, if it needs one, is in API_KEY.

A teamcell host on the `wasmtime` package. It runs one role at a time. docs/embedding.md explains each step.
"""

import json
import sys
from argparse import ArgumentParser
from contextlib import closing
from functools import cache
from pathlib import Path

from home import open_home
from run import Clock, Host, Json, Run
from sandbox import Plugin, Problem

load = cache(Plugin)


def host(argv: list[str], clock: Clock) -> Json:
    """Returns the run's result, or `{error}`."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--component", type=Path, required=True, help="what `teamcell component` wrote")
    parser.add_argument("--url", required=True, help="such as http://127.0.0.1:8080/v1; teams know it as `local`")
    parser.add_argument("--home", type=Path, required=True)
    parser.add_argument("--model")
    parser.add_argument("--workspace", type=Path, default=Path())
    parser.add_argument("--allow-write", action="store_true")
    parser.add_argument("--resume", metavar="RUN", help="go on with this run")
    parser.add_argument("--approve", metavar="ROLE", action="append", default=[])
    parser.add_argument("team", type=Path, nargs="?")
    parser.add_argument("mission", nargs="?")
    args = parser.parse_args(argv)
    if not args.resume and (args.model is None or args.mission is None):
        parser.error("give --model, a team file and a mission, or --resume")
    try:
        with closing(Run(Host(load(args.component), open_home(args.home), args.url, clock))) as run:
            if args.resume:
                run.resume(args.resume, args.approve)
            else:
                run.start(args.team, args.mission, args.model, args.workspace, args.allow_write)
            return run.drive()
    except (Problem, OSError, UnicodeError) as error:
        return {"error": {"code": error.code if isinstance(error, Problem) else "failed", "message": str(error)}}


if __name__ == "__main__":
    result = host(sys.argv[1:], Clock())
    print(json.dumps(result, indent=2))
    sys.exit(result.get("status") != "completed")

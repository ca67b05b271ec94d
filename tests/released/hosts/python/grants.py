"""What a role may reach. The component asks; the host checks and mounts."""

import hashlib
import re
import stat
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sandbox import Mount, Problem


@dataclass(frozen=True)
class Grant:
    name: str
    tools: list[str]
    mounts: list[Mount]


def open_workspace(path: Path, home: Path) -> Path:
    workspace = path.resolve()
    if not workspace.is_dir():
        raise Problem("invalid-workspace", f"the workspace {path} is not a folder")
    for private in (entry.resolve() for entry in [home, *home.iterdir()]):
        if private.is_relative_to(workspace) or workspace.is_relative_to(private):
            raise Problem("invalid-workspace", f"the workspace {workspace} overlaps the home; choose another folder")
    return workspace


def grant(role: dict[str, Any], home: Path, workspace: Path, may_write: bool) -> Grant:
    """The grant of one role of a spec. This host has no shell."""
    access, writes = role.get("workspace"), role.get("writes", [""])
    if "bash" in role["tools"] or (access == "write" and not may_write):
        raise Problem("not-granted", f"role {role['name']!r} asks for more than the operator allowed")
    mounts = []
    if access == "write" and "" not in writes:
        mounts.append(Mount("/workspace", "read", str(workspace)))
        mounts += [_writable(workspace, folder) for folder in writes]
    elif access:
        mounts.append(Mount("/workspace", access, str(workspace)))
    mounts += [_skill(home, skill["name"], skill["digest"]) for skill in role.get("skills", [])]
    return Grant(role["name"], role["tools"], mounts)


def _writable(workspace: Path, folder: str) -> Mount:
    real = workspace / folder
    if real.resolve() != real or not real.is_relative_to(workspace) or real.is_file():
        raise Problem("invalid-workspace", f"{folder!r} in `writes` is not a real folder inside the workspace")
    return Mount(f"/workspace/{folder}", "write", str(real))


def _skill(home: Path, name: str, digest: str) -> Mount:
    if not re.fullmatch("[a-z0-9-]+", name) or not re.fullmatch("[0-9a-f]{64}", digest):
        raise Problem("not-granted", f"{name!r} at {digest!r} is not a version of a skill")
    folder = (home / "skills").resolve() / "versions" / digest
    if folder.resolve() != folder or _digest(folder) != digest:
        raise Problem("not-granted", f"the skill {name!r} no longer matches its digest; import it again")
    return Mount(f"/skills/{name}", "read", str(folder))


def _digest(folder: Path) -> str | None:
    """`None` if the folder holds a link, through which a mount could read other files, or a special file."""
    lines = []
    for path in folder.rglob("*"):
        found = path.lstat()
        if stat.S_ISREG(found.st_mode) and found.st_nlink == 1:
            lines.append(f"{path.relative_to(folder)}\0{hashlib.sha256(path.read_bytes()).hexdigest()}\n".encode())
        elif not stat.S_ISDIR(found.st_mode):
            return None
    return hashlib.sha256(b"".join(sorted(lines))).hexdigest()

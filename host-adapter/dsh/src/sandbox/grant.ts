// The host owns the grants. The component names what a role should have, and nothing that it names is trusted.

import { lstatSync, mkdirSync, realpathSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { GrantRequest, Mount } from '#contract';
import { DATA_FOLDERS, type Home } from './home.ts';
import type { Library } from './library.ts';
import { follow, holds, holdsOnDisk, privatePlaces } from './private.ts';
import { messageOf, Problem } from './problem.ts';

/** All that one instance can reach. The same value builds the sandbox and is its manifest. */
export interface Grant {
  kind: 'store' | 'coordinator' | 'cell';
  tools: string[];
  mounts: Mount[];
  limits: { memoryBytes: number; deadlineMs: number };
  /** Why its role cannot start. */
  unfit?: string;
  /** Those of its skills that lie in the workspace too. */
  projectSkills?: string[];
}

/** The most that the conversation lets any role do. */
export interface Ceiling {
  write: boolean;
  shell: boolean;
}

export const WRITING_TOOLS = ['write', 'edit'];
/** The tools that run inside a cell. */
export const CELL_TOOLS = ['read', 'glob', 'grep', 'skill', ...WRITING_TOOLS];

const CELL_LIMITS = { memoryBytes: 256 << 20, deadlineMs: 30_000 };
/** These instances hold a whole listing, or every unfinished conversation of a run. */
const WIDE_LIMITS = { memoryBytes: 1 << 30, deadlineMs: 60_000 };

export const COORDINATOR: Grant = { kind: 'coordinator', tools: [], mounts: [], limits: WIDE_LIMITS };

export function storeGrant(home: Home): Grant {
  const mount = (name: string): Mount => ({ path: `/home/${name}`, access: 'write', real: home.path(name) });
  return { kind: 'store', tools: [], mounts: DATA_FOLDERS.map(mount), limits: WIDE_LIMITS };
}

/** Returns the real path of a workspace. One that overlaps a private place would expose it, and is refused. */
export function openWorkspace(path: string, home: Home): string {
  const refuse = (why: string) => new Problem('invalid', 'invalid-workspace', `the workspace ${path} ${why}`);
  let real: string;
  try {
    real = realpathSync(path);
  } catch (error) {
    throw refuse(`cannot be opened: ${messageOf(error)}`);
  }
  for (const place of privatePlaces(home)) {
    const overlaps = holdsOnDisk(real, place.real) || holdsOnDisk(place.real, real);
    if (overlaps || place.links.some((link) => holds(real, link))) {
      throw refuse(
        `overlaps teamcell's ${place.what} ${place.real}, which roles must not reach; choose another folder`,
      );
    }
  }
  return real;
}

type Wanted = Pick<GrantRequest, 'name' | 'tools' | 'workspace' | 'writes'> & Partial<Pick<GrantRequest, 'skills'>>;

/** One role's skills and its part of the workspace `cwd`. Refuses a request that passes the ceiling. */
export function cellGrant(role: Wanted, ceiling: Ceiling, cwd: string, library: Library): Grant {
  const refuse = (why: string) => new Problem('refused', 'not-granted', `role ${JSON.stringify(role.name)} ${why}`);
  if (role.workspace === 'write' && !ceiling.write) throw refuse('asks to write, which is not allowed here');
  if (role.tools.includes('bash') && !ceiling.shell) throw refuse('asks to run a shell, which is not allowed here');

  const mounts: Mount[] = [];
  if (role.workspace) {
    const workspace = openWorkspace(cwd, library.home);
    const folders = role.workspace === 'write' && !role.writes?.includes('') ? role.writes : undefined;
    mounts.push({ path: '/workspace', access: folders ? 'read' : role.workspace, real: workspace });
    for (const folder of folders ?? []) {
      const real = join(workspace, folder);
      const stays = folder.split('/').every((name) => !['', '.', '..'].includes(name)) && follow(real).real === real;
      // A new name with an extension is meant as a file, and must not be made into a folder.
      if (!stays || !(lstatSync(real, { throwIfNoEntry: false })?.isDirectory() ?? extname(real) === '')) {
        const why = `has ${JSON.stringify(folder)} in \`writes\`, which is not a real folder inside the workspace; only the teamcell command can hold a role to single files`;
        throw new Problem('invalid', 'invalid-workspace', `role ${JSON.stringify(role.name)} ${why}`);
      }
      mounts.push({ path: `/workspace/${folder}`, access: 'write', real });
    }
  }
  let unfit: string | undefined;
  for (const skill of role.skills ?? []) {
    try {
      mounts.push({
        path: `/skills/${skill.name}`,
        access: 'read',
        real: library.version(skill),
        digest: skill.digest,
      });
    } catch (error) {
      const fault = refuse(`cannot have the skill ${JSON.stringify(skill.name)}: ${messageOf(error)}; import it again`);
      if (!library.defersFaults) throw fault;
      unfit = fault.message;
    }
  }
  const projectSkills = (role.skills ?? []).filter((skill) => skill.ofProject).map(({ name }) => name);
  const notes = { ...(unfit && { unfit }), ...(projectSkills.length > 0 && { projectSkills }) };
  return { kind: 'cell', tools: role.tools, mounts, limits: CELL_LIMITS, ...notes };
}

/** The same grant without its right to change anything. */
export function readOnly(grant: Grant): Grant {
  const mounts = grant.mounts.filter((mount) => !mount.path.startsWith('/workspace/'));
  const tools = grant.tools.filter((tool) => !WRITING_TOOLS.includes(tool));
  return { ...grant, tools, mounts: mounts.map((mount) => ({ ...mount, access: 'read' })) };
}

/**
 * Readies a cell's mounts for a call. Node cannot open a path beneath a handle, so preopens are paths, and a folder
 * that has become a link since it was granted would lead elsewhere.
 */
export function checkMounts(grant: Grant): void {
  for (const { real, access } of grant.mounts) {
    if (follow(real).real !== real) throw new Problem('refused', 'not-granted', `${real} has become a symbolic link`);
    if (access === 'write') mkdirSync(real, { recursive: true });
  }
}

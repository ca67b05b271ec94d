// What a role may reach. The component asks; the host checks and mounts.

import { hash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { type Mount, problem } from './sandbox.ts';

/** A `GrantRequest`, as far as this host reads it. */
export interface Role {
  name: string;
  tools: string[];
  workspace?: Mount['access'];
  writes?: string[];
  skills?: { name: string; digest: string }[];
}

export interface Grant {
  name: string;
  tools: string[];
  mounts: Mount[];
}

export function openWorkspace(path: string, home: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw problem('invalid-workspace', `the workspace ${path} is not a folder`);
  }
  const workspace = realpathSync(path);
  const holds = (outer: string, inner: string) => relative(outer, inner).split('/')[0] !== '..';
  const places = [home, ...readdirSync(home).map((name) => realpathSync(join(home, name)))];
  if (places.some((place) => holds(place, workspace) || holds(workspace, place))) {
    throw problem('invalid-workspace', `the workspace ${workspace} overlaps the home; choose another folder`);
  }
  return workspace;
}

/** This host has no shell. */
export function grant(role: Role, home: string, workspace: string, mayWrite: boolean): Grant {
  const { name, tools, workspace: access, writes = [''], skills = [] } = role;
  if (tools.includes('bash') || (access === 'write' && !mayWrite)) {
    throw problem('not-granted', `role "${name}" asks for more than the operator allowed`);
  }
  const mounts: Mount[] = [];
  if (access === 'write' && !writes.includes('')) {
    mounts.push({ path: '/workspace', access: 'read', real: workspace });
    mounts.push(...writes.map((folder) => writable(workspace, folder)));
  } else if (access) {
    mounts.push({ path: '/workspace', access, real: workspace });
  }
  return { name, tools, mounts: [...mounts, ...skills.map(({ name, digest }) => skill(home, name, digest))] };
}

function writable(workspace: string, folder: string): Mount {
  let real = workspace;
  for (const name of folder.split('/')) {
    real = join(real, name);
    if (['', '.', '..'].includes(name) || lstatSync(real, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw problem('invalid-workspace', `"${folder}" in \`writes\` is not a real folder inside the workspace`);
    }
  }
  return { path: `/workspace/${folder}`, access: 'write', real };
}

function skill(home: string, name: string, digest: string): Mount {
  if (!/^[a-z0-9-]+$/.test(name) || !/^[0-9a-f]{64}$/.test(digest)) {
    throw problem('not-granted', `"${name}" at "${digest}" is not a version of a skill`);
  }
  const real = join(realpathSync(join(home, 'skills')), 'versions', digest);
  if (!existsSync(real) || realpathSync(real) !== real || digestOf(real) !== digest) {
    throw problem('not-granted', `the skill "${name}" no longer matches its digest; import it again`);
  }
  return { path: `/skills/${name}`, access: 'read', real };
}

/** `undefined` if the folder holds a link, through which a mount could read other files, or a special file. */
function digestOf(folder: string): string | undefined {
  const lines: Buffer[] = [];
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile() && lstatSync(path).nlink === 1) {
      lines.push(Buffer.from(`${relative(folder, path)}\0${hash('sha256', readFileSync(path))}\n`));
    } else if (!entry.isDirectory()) {
      return undefined;
    }
  }
  return hash('sha256', Buffer.concat(lines.sort(Buffer.compare)));
}

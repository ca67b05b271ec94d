// Harness's own tools run outside any cell. This refuses the calls that name a path in the home. It reads arguments
// and cannot see what a program goes on to open, so it stops mistakes and no more: the manifest lists these tools as
// unconfined.

import { homedir } from 'node:os';
import type { Mount } from '#contract';
import type { Scope } from './harness/scope.ts';
import type { Home } from './sandbox/home.ts';
import { follow, holds, homePlaces } from './sandbox/private.ts';

/** Arguments that are one path, spaces and all. */
const PATH_KEY = /path|dir|folder|file|cwd|root|uri/i;
/** Arguments that are text to store or pass on, in which a path is only a mention. */
const PROSE_KEY = /^(content|file_text|(old|new)_str(ing)?|description|message|output|prompt|plan|todos|questions)$/;
/** These descend from the folder that they are given. */
const SEARCHES = ['glob', 'grep'];
const PATH_MAX = 4096;

function* namedPaths(value: unknown, key = ''): Generator<string> {
  if (PROSE_KEY.test(key)) return;
  if (typeof value === 'string') {
    if (PATH_KEY.test(key)) yield value;
    yield* value.split(/[\s;|&<>()=`]+/).map((word) => word.replace(/["']/g, ''));
    yield* Array.from(value.matchAll(/"([^"]+)"|'([^']+)'/g), (match) => match[1] ?? match[2] ?? '');
  } else if (typeof value === 'object' && value !== null) {
    for (const [name, inner] of Object.entries(value)) yield* namedPaths(inner, Array.isArray(value) ? key : name);
  }
}

function expand(path: string, home: Home): string {
  return path
    .replace(/^file:\/\//, '')
    .replace(/^(~|\$HOME|\$\{HOME\})(?=\/|$)/, homedir)
    .replace(/^\$(TEAMCELL_HOME\b|\{TEAMCELL_HOME\})/, () => home.named);
}

/** Guards every tool but those that `isExempt`. The agent's own skill folders, among `mounts`, stay open to it. */
export function guardHome(scope: Scope, home: Home, mounts: Mount[], isExempt: (tool: string) => boolean): void {
  const skills = mounts.filter((mount) => mount.digest).map((mount) => mount.real);
  scope.guard(({ name, arguments: args }) => {
    if (isExempt(name)) return undefined;
    const descends = SEARCHES.includes(name);
    const { workdir, path: start = '.' } = (args ?? {}) as Record<string, unknown>;
    const paths = new Set(descends ? [String(start)] : namedPaths(args));
    if (paths.size === 0) return undefined;
    const places = homePlaces(home).map((place) => place.real);
    const cwd = follow(typeof workdir === 'string' ? workdir : '.', follow(scope.agent.directory).real).real;
    for (const named of paths) {
      if (named.length > PATH_MAX) continue;
      const { real } = follow(expand(named, home), cwd);
      const reaches = places.some((place) => holds(place, real) || (descends && holds(real, place)));
      if (reaches && !skills.some((skill) => holds(skill, real))) {
        return `${named} leads into teamcell's home, which is closed to the agents of a team`;
      }
    }
    return undefined;
  });
}

// The places that no role may reach: the home, whatever its own links lead to, and the code that runs in Harness.

import { lstatSync, readdirSync, readlinkSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, parse, resolve, sep } from 'node:path';
import type { Home } from './home.ts';

const IS_WINDOWS = process.platform === 'win32';
/** As many links as Linux follows in one path. */
const MAX_LINKS = 40;

export interface Place {
  what: string;
  real: string;
  /** The links that lead to it. Whoever can replace one chooses teamcell's next configuration or code. */
  links: string[];
}

/** Unlike `realpath`, this tells which links it passed, and accepts a path that does not exist. `from` is real. */
export function follow(path: string, from: string = resolve(sep)): Omit<Place, 'what'> {
  const links: string[] = [];
  let real = from;
  const walk = (path: string) => {
    const { root } = parse(path);
    if (root) real = resolve(real, root);
    for (const name of path.slice(root.length).split(IS_WINDOWS ? /[\\/]/ : sep)) {
      const next = join(real, name);
      const target = links.length < MAX_LINKS ? linkTarget(next) : undefined;
      if (target === undefined) {
        real = next;
      } else {
        links.push(next);
        walk(target);
      }
    }
  };
  walk(path);
  return { real, links };
}

function linkTarget(path: string): string | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(path) : undefined;
  } catch {
    return undefined;
  }
}

export function homePlaces(home: Home): Place[] {
  const links = readdirSync(home.path(), { withFileTypes: true }).filter((entry) => entry.isSymbolicLink());
  return [
    { what: 'home', ...follow(home.named) },
    ...links.map((link) => ({ what: 'home, through a link to', ...follow(home.path(link.name)) })),
  ];
}

export function privatePlaces(home: Home): Place[] {
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'teamcell');
  return [
    ...homePlaces(home),
    { what: 'compile cache', ...follow(cache) },
    { what: 'installed plugin', ...follow(import.meta.dirname) },
  ];
}

/** Whether the path `outer` is, or holds, `inner`. */
export function holds(outer: string, inner: string): boolean {
  const [above, path] = IS_WINDOWS ? [outer.toLowerCase(), inner.toLowerCase()] : [outer, inner];
  return path === above || path.startsWith(above.endsWith(sep) ? above : above + sep);
}

/** Also compares by identity, since a bind mount or a file system that ignores case gives one folder two paths. */
export function holdsOnDisk(outer: string, inner: string): boolean {
  const wanted = identity(outer);
  for (let above = inner; wanted && above !== dirname(above); above = dirname(above)) {
    if (identity(above) === wanted) return true;
  }
  return holds(outer, inner);
}

function identity(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}

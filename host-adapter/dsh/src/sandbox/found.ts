import { readFileSync, statSync } from 'node:fs';
import type { Guest } from './instance.ts';
import { messageOf } from './problem.ts';

/** A file as the component is given it. */
export type Found = Parameters<Guest['migration']['migrate']>[0][number];

export const unread = (path: string, why: string): Found => ({
  path,
  content: { tag: 'err', val: why },
  executable: false,
});

/** Reads the file `real`, under the name `path`. */
export function readFound(path: string, real: string, maxBytes: number, cut = (bytes: Uint8Array) => bytes): Found {
  try {
    const stats = statSync(real);
    if (!stats.isFile()) throw new Error('not a regular file');
    if (stats.size > maxBytes) throw new Error(`larger than ${maxBytes >> 20} MiB`);
    return { path, content: { tag: 'ok', val: cut(readFileSync(real)) }, executable: (stats.mode & 0o100) !== 0 };
  } catch (error) {
    return unread(path, messageOf(error));
  }
}

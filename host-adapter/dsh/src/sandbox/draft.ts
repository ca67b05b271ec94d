// The host's part in changing a file whole: WASI has neither locks nor modes.

import { closeSync, constants, fchmodSync, fchownSync, fstatSync, lstatSync, openSync } from 'node:fs';
import { join } from 'node:path';
import type { Grant } from './grant.ts';
import { follow, holds } from './private.ts';

/** In the home, where no role can hold it. The CLI takes the same. */
export const FILES_LOCK = 'files.lock';

/** Gives the draft the mode of the file that it replaces, and its owner as far as this user may. */
export function dress(grant: Grant, { path, of }: { path: string; of: string }): void {
  // There a file takes the access rules of its folder.
  if (process.platform === 'win32') return;
  const { mode, uid, gid } = lstatSync(writable(grant, of));
  const draft = openSync(writable(grant, path), constants.O_WRONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const now = fstatSync(draft);
    if (!now.isFile() || now.size > 0 || now.nlink > 1) throw new Error(`${path} is not a draft`);
    for (const owner of now.uid === uid && now.gid === gid ? [] : [-1, uid]) {
      try {
        fchownSync(draft, owner, gid);
      } catch {}
    }
    // As with any write, the set-id bits go. A file system without modes shows the same one for both.
    if ((now.mode & 0o777) !== (mode & 0o777)) fchmodSync(draft, mode & 0o777);
  } finally {
    closeSync(draft);
  }
}

/** The cell names the path, so it must lie in a mount that the cell may change anyway. */
function writable({ mounts }: Grant, path: string): string {
  for (const mount of mounts.filter((mount) => mount.access === 'write' && path.startsWith(`${mount.path}/`))) {
    const { real } = follow(join(mount.real, path.slice(mount.path.length)));
    if (holds(mount.real, real)) return real;
  }
  throw new Error(`${path} is in no writable folder`);
}

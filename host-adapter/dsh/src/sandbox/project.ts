// A workspace's own teams, skills and subagents. Its AGENTS.md is left to Harness, which gives it to every agent.

import { lstatSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Found, readFound, unread } from './found.ts';
import type { Guest } from './instance.ts';
import { follow, holds } from './private.ts';
import { messageOf } from './problem.ts';

const FOLDER = '.teamcell';
const MAX_FILE_BYTES = 4 << 20;
const MAX_BYTES = 32 << 20;
const MAX_ENTRIES = 5000;
/** Also ends a loop of links. */
const MAX_DEPTH = 16;

/** Wraps calls of the store, so that they alone find the workspace's own files, as those are now. */
export const inProject =
  <T>(workspace: string | undefined, call: (guest: Guest) => T) =>
  (guest: Guest): T => {
    if (workspace) guest.presets.setProject(read(follow(workspace).real));
    try {
      return call(guest);
    } finally {
      guest.presets.setProject([]);
    }
  };

function read(workspace: string): Found[] {
  const files: Found[] = [];
  let [entries, bytes] = [0, 0];
  const isTooLarge = () => entries > MAX_ENTRIES || bytes > MAX_BYTES;
  const visit = (path: string) => {
    entries += 1;
    if (isTooLarge()) return;
    try {
      const { real } = follow(path, workspace);
      if (!holds(workspace, real)) throw new Error('a link that leaves the workspace');
      if (statSync(real).isDirectory() && path.split('/').length <= MAX_DEPTH) {
        for (const name of readdirSync(real)) if (name !== '.git') visit(`${path}/${name}`);
      } else {
        const file = readFound(path, real, MAX_FILE_BYTES);
        bytes += file.content.val.length;
        files.push(file);
      }
    } catch (error) {
      files.push(unread(path, messageOf(error)));
    }
  };
  if (lstatSync(join(workspace, FOLDER), { throwIfNoEntry: false })) visit(FOLDER);
  return isTooLarge() ? [unread(FOLDER, `it holds more than ${MAX_ENTRIES} files or ${MAX_BYTES >> 20} MiB`)] : files;
}

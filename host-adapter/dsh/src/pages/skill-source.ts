// Lists and reads what is to be imported. The component decides which of it is a skill.

import * as fs from 'node:fs';
import { join, resolve } from 'node:path';
import { expandTilde } from '../config.ts';
import { COORDINATOR } from '../sandbox/grant.ts';
import { type Guest, Instance } from '../sandbox/instance.ts';
import { messageOf } from '../sandbox/problem.ts';

/** A file that the browser has picked. Its content, in base64, is left out unless the component wants it. */
export interface Upload {
  path: string;
  size: number;
  content?: string;
}

/** A folder or a ZIP on the machine that runs Harness, an uploaded ZIP in base64, or an uploaded folder. */
export type SkillSource = { path: string } | { archive: string } | { files: Upload[] };

type Entry = ReturnType<Guest['skills']['openArchive']>[number];

const { O_RDONLY, O_NONBLOCK, O_NOFOLLOW, S_IXUSR } = fs.constants;

/** For the functions that touch no file. An archive is opened in an instance that can reach nothing. */
export const sealed = <T>(call: (skills: Guest['skills']) => T): T =>
  Instance.once(COORDINATOR, (guest) => call(guest.skills));

export function uploaded({ path, size, content }: Upload): Entry {
  const bytes = content === undefined ? undefined : Buffer.from(content, 'base64');
  return { path, kind: { tag: 'file' }, size: BigInt(size), content: bytes };
}

export function entriesOf(source: SkillSource): Entry[] {
  if ('files' in source) return source.files.map(uploaded);
  if ('archive' in source) return sealed((skills) => skills.openArchive(Buffer.from(source.archive, 'base64')));
  const path = fs.realpathSync(resolve(expandTilde(source.path)));
  const limits = sealed((skills) => skills.limits());
  if (!fs.statSync(path).isDirectory()) {
    const archive = readPast(path, limits.archiveBytes);
    return sealed((skills) => skills.openArchive(archive));
  }
  const entries = [...listing(path, '').take(limits.entries + 1)];
  for (const index of sealed((skills) => skills.wanted(entries))) {
    const entry = entries[index];
    try {
      if (entry) entry.content = readPast(join(path, entry.path), limits.fileBytes);
    } catch (error) {
      if (entry) entry.kind = { tag: 'unreadable', val: messageOf(error) };
    }
  }
  return entries;
}

function* listing(root: string, folder: string): Generator<Entry> {
  for (const name of fs.readdirSync(join(root, folder)).filter((name) => name !== '.git')) {
    const path = folder + name;
    try {
      const found = fs.lstatSync(join(root, path));
      if (found.isDirectory()) yield* listing(root, `${path}/`);
      else yield { path, kind: { tag: kindOf(found) }, size: BigInt(found.size) };
    } catch (error) {
      yield { path, kind: { tag: 'unreadable', val: messageOf(error) }, size: 0n };
    }
  }
}

function kindOf(found: fs.Stats): 'link' | 'special' | 'executable' | 'file' {
  if (found.isSymbolicLink()) return 'link';
  if (!found.isFile()) return 'special';
  return found.mode & S_IXUSR ? 'executable' : 'file';
}

/** Reads at most one byte more than `limit`, which is enough for the component to refuse it. */
function readPast(path: string, limit: bigint): Uint8Array {
  const fd = fs.openSync(path, O_RDONLY | O_NONBLOCK | O_NOFOLLOW);
  try {
    const found = fs.fstatSync(fd);
    if (!found.isFile()) throw new Error(`${path} is not a regular file`);
    const bytes = Buffer.alloc(Math.min(found.size, Number(limit) + 1));
    return bytes.subarray(0, fs.readSync(fd, bytes));
  } finally {
    fs.closeSync(fd);
  }
}

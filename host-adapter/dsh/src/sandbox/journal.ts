// A run's folder, as the CLI keeps it: `events.jsonl`, and the `lock` that whoever drives the run holds.

import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import type { RunFacts } from '#contract';
import type { Home } from './home.ts';
import { isLocked, type Lock, lock } from './lock.ts';
import { Problem } from './problem.ts';

const fdatasync = promisify(fs.fdatasync);

export const EVENTS = 'events.jsonl';
const LOCK = 'lock';
/** How much of a journal is in memory at once while it is read, unless one line is longer. */
const PART_BYTES = 1 << 20;
/** A reader holds the lock for an instant, which must not look like a driver. */
const LOCK_PATIENCE_MS = 200;

/** Makes the folder of a new run, whose name is the run's id. */
export function createRun(home: Home): string {
  const time = new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  const folder = fs.mkdtempSync(home.path('runs', `${time}-`));
  fs.writeFileSync(join(folder, EVENTS), '');
  // Windows has no call to sync a folder, and needs none.
  for (const synced of process.platform === 'win32' ? [] : [folder, home.path('runs')]) {
    const fd = fs.openSync(synced, 'r');
    try {
      fs.fsyncSync(fd);
    } finally {
      fs.closeSync(fd);
    }
  }
  return folder;
}

export function isRun(home: Home, id: string): boolean {
  return /^[\w-]+$/.test(id) && fs.existsSync(home.path('runs', id, EVENTS));
}

export function runIds(home: Home): string[] {
  return fs.readdirSync(home.path('runs')).filter((id) => isRun(home, id));
}

/** The folder of the run `id`, which a person or a model may have typed. */
export function findRun(home: Home, id: string): string {
  if (isRun(home, id)) return home.path('runs', id);
  throw new Problem('invalid', 'unknown-run', `there is no run ${JSON.stringify(id)}`);
}

/** Gives the journal to `fold` in parts, each from where it says that the whole lines ended. Returns their length. */
export function readJournal(
  folder: string,
  fold: (part: Uint8Array) => bigint,
  from = 0n,
  until = () => false,
): bigint {
  const fd = fs.openSync(join(folder, EVENTS), 'r');
  try {
    for (let whole = from, buffer = Buffer.allocUnsafe(PART_BYTES); ; ) {
      const part = buffer.subarray(0, fs.readSync(fd, buffer, 0, buffer.length, whole));
      const isLast = part.length < buffer.length;
      if (isLast || part.includes('\n')) whole += fold(part);
      else buffer = Buffer.allocUnsafe(buffer.length * 2);
      if (isLast || until()) return whole;
    }
  } finally {
    fs.closeSync(fd);
  }
}

/** The first record as it stands, for a journal that cannot be replayed. */
export function readHead(folder: string): Pick<RunFacts, 'spec'> {
  const fd = fs.openSync(join(folder, EVENTS), 'r');
  try {
    const buffer = Buffer.allocUnsafe(PART_BYTES);
    return JSON.parse(buffer.toString('utf8', 0, fs.readSync(fd, buffer)).split('\n', 1)[0] as string);
  } finally {
    fs.closeSync(fd);
  }
}

export function isDriven(folder: string): boolean {
  return isLocked(join(folder, LOCK));
}

/** The journal of a run that this process drives. */
export class Journal {
  readonly #path: string;
  readonly #fd: number;
  readonly #lock: Lock;
  #unsynced = false;

  private constructor(path: string, lock: Lock) {
    this.#path = path;
    this.#fd = fs.openSync(path, 'a');
    this.#lock = lock;
  }

  static async take(folder: string): Promise<Journal> {
    const patience = AbortSignal.timeout(LOCK_PATIENCE_MS);
    const held = await lock(join(folder, LOCK), patience).catch((error) => {
      if (!patience.aborted) throw error;
      throw new Problem('refused', 'run-busy', `run ${basename(folder)} is being driven by another process`);
    });
    try {
      return new Journal(join(folder, EVENTS), held);
    } catch (error) {
      held.release();
      throw error;
    }
  }

  /** Cuts off a torn last line. */
  keep(length: bigint): void {
    // Windows cuts no file through a handle that only appends.
    fs.truncateSync(this.#path, Number(length));
  }

  append(records: string[]): void {
    if (records.length === 0) return;
    this.#unsynced = true;
    fs.appendFileSync(this.#fd, `${records.join('\n')}\n`);
  }

  /** Puts all that was appended on disk, without holding up Harness meanwhile. Calls must not overlap. */
  async sync(): Promise<void> {
    if (!this.#unsynced) return;
    this.#unsynced = false;
    await fdatasync(this.#fd);
  }

  close(): void {
    fs.closeSync(this.#fd);
    this.#lock.release();
  }
}

import { readFileSync } from 'node:fs';
import type { Root } from '#guest';
import { withDeadline } from './deadline.ts';
import type { Grant } from './grant.ts';
import type { Observer } from './jco/folders.ts';
import { problemIn, start, stop } from './jco/glue.ts';
import { withMemoryLimit } from './memory.ts';
import { messageOf, Problem } from './problem.ts';
import { wasi } from './wasi.ts';

/** The component's exports, typed from its WIT. */
export type Guest = Root;

/** Enough for a panic's message. */
const STDERR_CHARS = 4096;

/** The component's core modules, by memory limit and file name. A worker is handed them, and compiles nothing. */
export const compiled = new Map<string, WebAssembly.Module>();

function coreModule(name: string, memoryBytes: number): WebAssembly.Module {
  const key = `${memoryBytes}/${name}`;
  const bytes = () => withMemoryLimit(readFileSync(new URL(name, import.meta.url)), memoryBytes);
  const module = compiled.get(key) ?? new WebAssembly.Module(bytes());
  compiled.set(key, module);
  return module;
}

/** One running copy of the component, which can reach what its grant lists and nothing else. */
export class Instance {
  readonly #guest: Guest;
  readonly #deadlineMs: number;
  #printed = '';
  #trap: Problem | undefined;

  constructor({ mounts, limits }: Grant, observer?: Observer) {
    this.#deadlineMs = limits.deadlineMs;
    const print = (bytes: Uint8Array) => {
      this.#printed = (this.#printed + Buffer.from(bytes).toString()).slice(-STDERR_CHARS);
    };
    this.#guest = start((name) => coreModule(name, limits.memoryBytes), wasi(mounts, print, observer));
  }

  /** Makes one call in an instance of its own. */
  static once<T>(grant: Grant, call: (guest: Guest) => T): T {
    const instance = new Instance(grant);
    try {
      return instance.call(call);
    } finally {
      stop(instance.#guest);
    }
  }

  /** Whether it has trapped. It then refuses every call; a new instance works. */
  get dead(): boolean {
    return this.#trap !== undefined;
  }

  /**
   * Throws a `Problem` if the component says no, and one with the code `trap` if it dies. A deadline costs a thread, so
   * a frequent call that only reads and records its input can go `untimed`.
   */
  call<T>(call: (guest: Guest) => T, { untimed = false } = {}): T {
    if (this.#trap) throw this.#trap;
    try {
      return untimed ? call(this.#guest) : withDeadline(this.#deadlineMs, () => call(this.#guest));
    } catch (error) {
      const refusal = problemIn(error);
      if (refusal) throw refusal;
      const said = this.#printed.split('\n').filter((line) => line && !line.startsWith('note:'));
      this.#trap = new Problem('refused', 'trap', `the component stopped: ${[...said, messageOf(error)].join(' ')}`);
      stop(this.#guest);
      throw this.#trap;
    }
  }
}

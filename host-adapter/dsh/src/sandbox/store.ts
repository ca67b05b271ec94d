import type { Footprint } from './footprint.ts';
import { storeGrant } from './grant.ts';
import type { Home } from './home.ts';
import { type Guest, Instance } from './instance.ts';
import { lock, tryLock } from './lock.ts';

/** The store instance: teams, the roster, skills and overrides. Both methods throw a `Problem`. */
export class Store {
  readonly #home: Home;
  #instance: Instance | undefined;
  #footprint: Footprint | undefined;

  constructor(home: Home) {
    this.#home = home;
  }

  /** Makes calls that need no lock, or whose lock the caller holds. `footprint` learns what they look at. */
  read<T>(call: (guest: Guest) => T, footprint?: Footprint): T {
    if (!this.#instance || this.#instance.dead) {
      this.#instance = new Instance(storeGrant(this.#home), () => this.#footprint);
    }
    this.#footprint = footprint;
    try {
      return this.#instance.call(call);
    } finally {
      this.#footprint = undefined;
    }
  }

  /** Makes calls under the home's lock. `call` is synchronous, so that nothing waits while holding it. */
  write<T>(call: (guest: Guest) => T, signal?: AbortSignal): Promise<T> {
    return this.locked(() => this.read(call), signal);
  }

  /** Does brief work under the home's lock. If the lock is free, the work has begun before this returns. */
  async locked<T>(work: () => T | Promise<T>, signal?: AbortSignal): Promise<T> {
    const path = this.#home.path('lock');
    const held = tryLock(path) ?? (await lock(path, signal));
    try {
      const result = work();
      return result instanceof Promise ? await result : result;
    } finally {
      held.release();
    }
  }
}

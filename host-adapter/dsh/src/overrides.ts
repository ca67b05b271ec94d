import { warn } from './log.ts';
import { messageOf } from './sandbox/problem.ts';
import type { Parts } from './teamcell.ts';
import { Watched } from './watched.ts';

type Uses = Parts<'home' | 'store'>;

/** Each team's stored overrides, as JSON. They are wanted before every request, and read only after a change. */
export class Overrides {
  readonly #parts: Uses;
  readonly #teams = new Map<string, Watched<string>>();

  constructor(parts: Uses) {
    this.#parts = parts;
  }

  of(team: string): string {
    const watched = this.#teams.get(team) ?? this.#watch(team);
    this.#teams.set(team, watched);
    return watched.get();
  }

  #watch(team: string): Watched<string> {
    const { home, store } = this.#parts;
    let last = '{"overrides":{}}';
    return new Watched(home.path(store.read((guest) => guest.models.overridesFile(team))), () => {
      try {
        last = store.read((guest) => guest.models.overrides(team));
      } catch (error) {
        warn(messageOf(error));
      }
      return last;
    });
  }
}

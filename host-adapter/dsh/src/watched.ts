import { stampOf } from './sandbox/footprint.ts';

/** What was made from a file, kept until the file changes. Asking costs one `stat`. */
export class Watched<T> {
  readonly #path: string;
  readonly #load: () => T;
  #kept: { stamp: string; value: T } | undefined;

  constructor(path: string, load: () => T) {
    this.#path = path;
    this.#load = load;
  }

  get(): T {
    const stamp = stampOf(this.#path);
    if (this.#kept?.stamp !== stamp) this.#kept = { stamp, value: this.#load() };
    return this.#kept.value;
  }
}

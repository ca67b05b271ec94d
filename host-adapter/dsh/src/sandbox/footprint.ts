import { statSync } from 'node:fs';

/**
 * Changes when the file is written, replaced, made or removed. It costs one `stat`. A folder's changes with its
 * entries only if the path ends in a slash.
 */
export function stampOf(path: string): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return '';
    const content = stats.isDirectory() && !path.endsWith('/') ? '' : `${stats.size} ${stats.mtimeMs}`;
    return `${stats.ino} ${stats.mode} ${content}`;
  } catch (error) {
    return String(error);
  }
}

/** The files and folders that a call of the component looked at. While they stay as they were, so does its answer. */
export class Footprint {
  readonly #stamps = new Map<string, string>();
  /** The files that the call itself replaced, each with its stamp before that. */
  readonly #replaced = new Map<string, string | undefined>();

  beforeRead(path: string): void {
    if (!this.#stamps.has(path)) this.#stamps.set(path, stampOf(path));
  }

  afterReplace(path: string): void {
    if (!this.#replaced.has(path)) this.#replaced.set(path, this.#stamps.get(path));
    this.#stamps.set(path, stampOf(path));
  }

  get isCurrent(): boolean {
    for (const [path, stamp] of this.#stamps) if (stampOf(path) !== stamp) return false;
    return true;
  }

  /** Overlooks what a later call has replaced, unless something else had changed it before. */
  overlook(later: Footprint): void {
    for (const [path, before] of later.#replaced) {
      if (before !== undefined && this.#stamps.get(path) === before) this.#stamps.set(path, stampOf(path));
    }
  }
}

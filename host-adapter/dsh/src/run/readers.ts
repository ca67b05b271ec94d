// The runs that this process looks at and does not drive. A board asks often, so each record is folded once.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { EVENTS, isDriven } from '../sandbox/journal.ts';
import { Coordinator } from './coordinator.ts';

const KEPT = 16;

export class Readers {
  /** By folder, the least recently used first. */
  readonly #kept = new Map<string, { coordinator: Coordinator; whole: bigint; inode: bigint }>();

  /** Give it no command that records anything. */
  open(folder: string): Coordinator {
    // Asked first: a run that ends in between is then seen as ended, and never as abandoned.
    const live = isDriven(folder);
    const { size, ino: inode } = statSync(join(folder, EVENTS), { bigint: true });
    const kept = this.#kept.get(folder);
    this.#kept.delete(folder);

    const goesOn = kept && !kept.coordinator.dead && kept.inode === inode && kept.whole <= size;
    const [coordinator, whole] = goesOn
      ? [kept.coordinator, kept.whole < size ? kept.coordinator.extend(folder, kept.whole) : size]
      : Coordinator.replay(folder);
    this.#kept.set(folder, { coordinator, whole, inode });
    for (const old of [...this.#kept.keys()].slice(0, -KEPT)) this.#kept.delete(old);
    return Object.assign(coordinator, { live });
  }
}

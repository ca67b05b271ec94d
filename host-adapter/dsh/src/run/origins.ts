// Which conversation and tool call each run came from. It is kept beside the journal, so that a card finds its run
// even if Harness stopped before the call returned.

import { readFileSync, writeFileSync } from 'node:fs';
import type { Home } from '../sandbox/home.ts';
import { isRun, runIds } from '../sandbox/journal.ts';

const FILE = 'harness.json';
const VERSION = 1;

export interface Source {
  /** The last to drive it. */
  conversation: string;
  earlier: string[];
  calls: string[];
}

export class Origins {
  readonly #home: Home;
  readonly #runs = new Map<string, Source | undefined>();
  #scanned = false;

  constructor(home: Home) {
    this.#home = home;
  }

  of(run: string): Source | undefined {
    if (!this.#runs.has(run)) this.#runs.set(run, this.#read(run));
    return this.#runs.get(run);
  }

  /** The runs whose source matches, the newest first. The CLI may have deleted one since it was read. */
  find(matches: (source: Source) => boolean): string[] {
    if (!this.#scanned) for (const run of runIds(this.#home)) this.of(run);
    this.#scanned = true;
    return [...this.#runs]
      .flatMap(([run, source]) => (source && matches(source) && isRun(this.#home, run) ? [run] : []))
      .sort()
      .reverse();
  }

  add(run: string, conversation: string, call: string | undefined): void {
    const known = this.of(run);
    const earlier = [...new Set(known ? [...known.earlier, known.conversation] : [])].filter(
      (id) => id !== conversation,
    );
    const source = { conversation, earlier, calls: [...(known?.calls ?? []), ...(call ? [call] : [])] };
    writeFileSync(this.#home.path('runs', run, FILE), `${JSON.stringify({ version: VERSION, ...source })}\n`);
    this.#runs.set(run, source);
  }

  /** A run of the CLI has no such file, and a damaged one costs only a link. */
  #read(run: string): Source | undefined {
    try {
      const {
        version,
        conversation,
        earlier = [],
        calls,
      } = JSON.parse(readFileSync(this.#home.path('runs', run, FILE), 'utf8'));
      return version === VERSION && Array.isArray(calls) ? { conversation, earlier, calls } : undefined;
    } catch {
      return undefined;
    }
  }
}

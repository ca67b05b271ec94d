// `summary.json` in a run's folder, as the CLI keeps it. It is only a cache: one that is missing, stale or damaged is
// made again.

import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { RunSummary } from '#contract';
import { EVENTS, isDriven } from '../sandbox/journal.ts';

const FILE = 'summary.json';
const VERSION = 1;

/** `make` is asked only if the journal has changed since it was last. */
export function summaryOf(folder: string, make: () => RunSummary): RunSummary {
  if (isDriven(folder)) return make();
  const { size, mtimeMs } = statSync(join(folder, EVENTS), { bigint: true });
  const journal = { version: VERSION, bytes: Number(size), modifiedMs: Number(mtimeMs) };
  try {
    const kept = JSON.parse(readFileSync(join(folder, FILE), 'utf8'));
    if (isDeepStrictEqual(kept.journal, journal) && kept.summary.run === basename(folder)) return kept.summary;
  } catch {}
  const summary = make();
  try {
    if (summary.status !== 'running') writeFileSync(join(folder, FILE), JSON.stringify({ journal, summary }));
  } catch {}
  return summary;
}

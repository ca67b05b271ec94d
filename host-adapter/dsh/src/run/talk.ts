// Speaking to a run's roles, and reading what they did.

import { randomUUID } from 'node:crypto';
import type { ShownEntry } from '#contract';
import { decode } from '../documents.ts';
import { COORDINATOR } from '../sandbox/grant.ts';
import { post, type Words } from '../sandbox/inbox.ts';
import { Instance } from '../sandbox/instance.ts';
import { readJournal } from '../sandbox/journal.ts';
import { Problem } from '../sandbox/problem.ts';
import { Coordinator } from './coordinator.ts';

const LOG_CHARS = 100_000;

/** Has another process's run take the words, and settles once they are in its journal. */
export async function sendAcross(folder: string, words: Words): Promise<void> {
  const name = `${Date.now()}-${randomUUID()}`;
  const command = words.type === 'say' ? { ...words, id: name } : words;
  const isDue = () => Coordinator.replay(folder)[0].command(command).records.length > 0;
  isDue();
  // An answer that was taken cannot be given again, and a repeated `say` records nothing.
  if ((await post(folder, name, command)) && (command.type === 'answer' || !isDue())) return;
  throw new Problem('refused', 'not-running', 'the run is not running; a resume takes answers and messages');
}

/** Gives `take` the transcript in parts, from the journal's byte `from` until it has had enough. Returns where it stopped. */
function transcribe(
  folder: string,
  role: string | undefined,
  format: string,
  take: (part: string) => void,
  from?: bigint,
  until?: () => boolean,
): bigint {
  const instance = new Instance(COORDINATOR);
  const fold = (part: Uint8Array) => {
    const lines = part.subarray(0, part.lastIndexOf(10) + 1);
    take(instance.call(({ orchestration }) => orchestration.transcript(lines, role, format)));
    return BigInt(lines.length);
  };
  return readJournal(folder, fold, from, until);
}

/** The end of a run's transcript, of one role or of all. */
export function logOf(folder: string, role?: string): string {
  let log = '';
  transcribe(folder, role, 'text', (part) => {
    log = (log + part).slice(-LOG_CHARS);
  });
  return log;
}

/** About `chars` of the transcript for a page, from the journal's byte `from`. With `isCut`, more follows at `next`. */
export function shownOf(folder: string, format: 'shown' | 'milestones', from: number, chars: number, role?: string) {
  let lines = '';
  const isFull = () => lines.length > chars;
  const next = transcribe(
    folder,
    role,
    format,
    (part) => {
      lines += part;
    },
    BigInt(from),
    isFull,
  );
  const entries = lines
    .split('\n')
    .slice(0, -1)
    .map(decode<ShownEntry>);
  return { entries, next: Number(next), isCut: isFull() };
}

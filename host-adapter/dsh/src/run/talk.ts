// Speaking to a run's roles, and reading what they did.

import { randomUUID } from 'node:crypto';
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

/** The end of a run's transcript, of one role or of all. */
export function logOf(folder: string, role?: string): string {
  const instance = new Instance(COORDINATOR);
  let log = '';
  readJournal(folder, (part) => {
    const lines = part.subarray(0, part.lastIndexOf(10) + 1);
    log = (log + instance.call(({ orchestration }) => orchestration.transcript(lines, role, 'text'))).slice(-LOG_CHARS);
    return BigInt(lines.length);
  });
  return log;
}

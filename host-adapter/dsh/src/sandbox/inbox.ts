// A run's `inbox`, as the CLI keeps it: how another process reaches whoever drives the run.

import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from '#contract';
import { onceFree } from './held.ts';
import { isDriven } from './journal.ts';

export type Words = Extract<Command, { type: 'say' | 'answer' }>;

/** Gives each command to `take`, oldest first, and removes it afterwards. A refusal is left for its sender to find. */
export function drain(folder: string, take: (command: Words) => void): void {
  const inbox = join(folder, 'inbox');
  for (const name of fs.existsSync(inbox) ? fs.readdirSync(inbox).sort() : []) {
    if (!name.endsWith('.json')) continue;
    try {
      const command: Command = JSON.parse(fs.readFileSync(join(inbox, name), 'utf8'));
      if (command.type === 'say' || command.type === 'answer') take(command);
    } catch {}
    fs.rmSync(join(inbox, name), { force: true });
  }
}

/** Says whether the process that drives the run has taken the command. */
export async function post(folder: string, name: string, command: Words): Promise<boolean> {
  const file = join(folder, 'inbox', `${name}.json`);
  fs.mkdirSync(join(folder, 'inbox'), { recursive: true });
  fs.writeFileSync(`${file}.draft`, JSON.stringify(command));
  onceFree(() => fs.renameSync(`${file}.draft`, file));
  while (fs.existsSync(file) && isDriven(folder)) await sleep(20);
  const isLeft = fs.existsSync(file);
  fs.rmSync(file, { force: true });
  return !isLeft;
}

// Reads, undoes and applies what a run changed.

import type { Chore, Effect, Found, Moved, Query } from '#contract';
import type { Home } from '../sandbox/home.ts';
import { findRun, isDriven, Journal } from '../sandbox/journal.ts';
import { Problem } from '../sandbox/problem.ts';
import { perform } from '../sandbox/recorder.ts';
import { Coordinator } from './coordinator.ts';

/** The diff for a reader. It is empty if the run changed nothing. */
export async function diffOf(home: Home, id: string, query: Query): Promise<string> {
  const folder = findRun(home, id);
  const replay = () => Object.assign(Coordinator.replay(folder)[0], { live: isDriven(folder) });
  // A process that was killed has not looked at what its roles did last.
  if (replay().view({ brief: true }).status === 'paused') await tend(home, id);
  const coordinator = replay();
  const task = coordinator.query(query);
  const { diff = '', error }: Found = task ? await perform(home, coordinator.snapshot().spec.cwd, task) : {};
  if (error) throw new Problem('refused', 'failed', error);
  return diff;
}

/** Undoes or applies changes of a run that nobody drives. */
export async function tend(home: Home, id: string, wish?: Chore): Promise<Moved> {
  const folder = findRun(home, id);
  const journal = await Journal.take(folder);
  try {
    const [coordinator, whole] = Coordinator.replay(folder);
    journal.keep(whole);
    for (let done: Found | undefined; ; ) {
      const { records, effects } = coordinator.command({ type: 'tend', wish, done });
      journal.append(records);
      await journal.sync();
      const effect: Effect = JSON.parse(effects.at(-1) ?? '{}');
      if (effect.type === 'moved' && effect.problem) throw new Problem('refused', effect.problem, effect.message);
      if (effect.type === 'moved') return effect;
      if (effect.type !== 'task') throw new Error(`this host cannot carry out ${effect.type}`);
      done = await perform(home, coordinator.snapshot().spec.cwd, effect, wish !== undefined);
    }
  } finally {
    journal.close();
  }
}

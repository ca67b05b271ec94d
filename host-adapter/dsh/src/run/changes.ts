// Reads, undoes and applies what a run changed.

import type { Chore, Command, Effect, Found, Moved, Query } from '#contract';
import type { Agent } from '../harness/agent.ts';
import type { Home } from '../sandbox/home.ts';
import { findRun, Journal } from '../sandbox/journal.ts';
import { Problem } from '../sandbox/problem.ts';
import { perform } from '../sandbox/recorder.ts';
import type { Parts } from '../teamcell.ts';
import { Coordinator } from './coordinator.ts';

/** The diff for a reader. It is empty if the run changed nothing. */
export async function diffOf({ home, runs }: Parts<'home' | 'runs'>, id: string, query: Query): Promise<string> {
  // A process that was killed has not looked at what its roles did last.
  if (runs.view(id, { brief: true }).status === 'paused')
    await tend(home, id).catch((error) => {
      if (error.code !== 'run-busy') throw error;
    });
  const coordinator = runs.open(id);
  const task = coordinator.query(query);
  const { diff = '', error }: Found = task ? await perform(home, coordinator.snapshot().spec.cwd, task) : {};
  if (error) throw new Problem('refused', 'failed', error);
  return diff;
}

/** Takes the steps of a run that nobody drives. `take` gives their effects once their records are on disk. */
export async function atRest<T>(
  folder: string,
  work: (take: (command: Command) => Promise<string[]>, cwd: string) => Promise<T>,
): Promise<T> {
  const journal = await Journal.take(folder);
  try {
    const [coordinator, whole] = Coordinator.replay(folder);
    journal.keep(whole);
    return await work(async (command) => {
      const { records, effects } = coordinator.command(command);
      journal.append(records);
      await journal.sync();
      return effects;
    }, coordinator.snapshot().spec.cwd);
  } finally {
    journal.close();
  }
}

/** Records what a killed process left, and then undoes or applies changes for `agent`, if it may change those files. */
export function tend(home: Home, id: string, wish?: Chore, agent?: Agent): Promise<Moved> {
  return atRest(findRun(home, id), async (take, cwd) => {
    if (wish && cwd !== agent?.workspace)
      throw new Problem('refused', 'other-workspace', `run ${id} belongs to the workspace ${cwd}`);
    if (agent?.mode === 'read-only') throw new Problem('refused', 'not-granted', 'the conversation is read-only');
    for (let done: Found | undefined; ; ) {
      const effect: Effect = JSON.parse((await take({ type: 'tend', wish, done })).at(-1) ?? '{}');
      if (effect.type === 'moved' && effect.problem) throw new Problem('refused', effect.problem, effect.message);
      if (effect.type === 'moved') return effect;
      if (effect.type !== 'task') throw new Error(`this host cannot carry out ${effect.type}`);
      done = await perform(home, cwd, effect, wish !== undefined);
    }
  });
}

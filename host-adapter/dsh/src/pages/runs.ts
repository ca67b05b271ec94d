import type { Budget, Overrides, RoleView } from '#contract';
import { decode } from '../documents.ts';
import { diffOf, tend } from '../run/changes.ts';
import { shownOf } from '../run/talk.ts';
import { findRun } from '../sandbox/journal.ts';
import { Problem } from '../sandbox/problem.ts';
import type { Parts } from '../teamcell.ts';

type Run = { run: string };
/** `seen` is the `updatedAt` of the view on which the person acted, if the run was at rest in it. */
type Act = Run & { conversation: string; seen?: number };
export type Which = Run | { conversation: string; call: string };

/** About how much of a transcript goes into one answer, and into a report. */
const PART_CHARS = 200_000;
const REPORT_CHARS = 16 << 20;

export function runEndpoints(parts: Parts<'config' | 'harness' | 'home' | 'overrides' | 'runs' | 'store'>) {
  const { config, harness, home, overrides, runs, store } = parts;
  const markup = (text: string, format: 'markdown' | 'diff') =>
    store.read(({ orchestration }) => orchestration.markup(text, format));

  /** A branch has the calls of the conversations that it comes from. */
  async function runOf(call: string, conversation: string): Promise<string | undefined> {
    const own = runs.ofCall(call, conversation);
    if (own || !runs.ofCall(call)) return own;
    const original = (await harness.conversation(conversation))?.branchedFrom;
    return original && runOf(call, original);
  }

  /** The conversation that acts. It refuses if the run has come to rest again since the person looked. */
  async function actor({ run, conversation, seen }: Act) {
    const agent = await harness.conversation(conversation);
    const { status, updatedAt } = runs.view(run, { brief: true });
    if (seen !== undefined && status !== 'running' && updatedAt !== seen)
      throw new Problem('refused', 'run-changed', 'the run has moved on; nothing was done');
    return agent;
  }

  return {
    /** The tools whose card is a board. */
    'run.tools': () => [config.toolName, 'team_run_resume'],

    /** One call for each run that a turn started or resumed. */
    async 'run.calls'({ conversation, turn }: { conversation: string; turn: number }) {
      const byRun = new Map<string | undefined, string>();
      for (const call of (await harness.conversation(conversation))?.callsIn(turn) ?? [])
        byRun.set(await runOf(call, conversation), call);
      return [...byRun].flatMap(([run, call]) => (run ? call : []));
    },

    /** The board of a run, or of the one that a tool call started, if it has started one. */
    async 'run.board'(which: Which) {
      const run = 'run' in which ? which.run : await runOf(which.call, which.conversation);
      if (run === undefined) return { board: null };
      const coordinator = runs.open(run);
      coordinator.command({ ...decode<Overrides>(overrides.of(coordinator.summary().team)), type: 'overrides' });
      return { board: { view: coordinator.view(), now: Date.now() } };
    },

    /** A role's whole output. `ended` only makes the page ask again. */
    'run.output'({ run, role }: Run & { role: string; ended: unknown }) {
      const { roles, captain } = runs.view(run, { full: true });
      const all = [...roles, ...captain].flatMap((own): RoleView[] => [own, ...(own.instances ?? [])]);
      return markup(all.find(({ name }) => name === role)?.output ?? '', 'markdown');
    },

    /** One role's transcript, or without one the run's history, from a byte of the journal. */
    'run.log': ({ run, role, from }: Run & { role?: string; from: number }) =>
      shownOf(findRun(home, run), role ? 'shown' : 'milestones', from, PART_CHARS, role),

    'run.diff': async ({ run, path }: Run & { path: string; seen?: number }) =>
      markup(await diffOf(parts, run, { type: 'preview', paths: [path] }), 'diff'),

    async 'run.report'({ run }: Run) {
      // The page says so itself if the changes are not known.
      const diff = await diffOf(parts, run, { type: 'preview' }).catch(() => '');
      const { entries, next, isCut } = shownOf(findRun(home, run), 'shown', 0, REPORT_CHARS);
      const later = shownOf(findRun(home, run), 'milestones', next, REPORT_CHARS).entries;
      return runs.open(run).html({ log: [...entries, ...later], logIsCut: isCut, diff });
    },

    'run.answer': async (act: Act & { subject: string; answer: 'approve' | 'reject'; reason?: string }) =>
      runs.answer(act.run, act.subject, act.answer, act.reason, await actor(act)),
    'run.tell': async (act: Act & { role: string; text: string }) =>
      runs.tell(act.run, act.role, act.text, await actor(act)),
    'run.resume': async (act: Act & { budget?: Budget; message?: string }) =>
      void (await runs.proceed(act.run, { budget: act.budget, message: act.message }, await actor(act))),
    'run.move': async (act: Act & { chore: 'undo' | 'apply'; paths: string[] }) =>
      tend(home, act.run, { chore: act.chore, paths: act.paths }, await actor(act)),
    'run.cancel': async ({ run, role }: Run & { role?: string }) => void (await runs.cancel(run, role)),
    'run.route': ({ run, role, route, span }: Run & { role?: string; route?: string; span: 'run' | 'team' }) =>
      runs.switchModel(run, role, route, span),
  };
}

import type { Budget, Overrides } from '#contract';
import type { Parts } from '../teamcell.ts';

type Run = { run: string };

export function runEndpoints({ config, harness, runs, overrides }: Parts<'config' | 'harness' | 'overrides' | 'runs'>) {
  return {
    /** The tools whose card is a board. */
    'run.tools': () => [config.toolName, 'team_run_resume'],

    /** One call for each run that a turn started or resumed. */
    async 'run.calls'({ conversation, turn }: { conversation: string; turn: number }) {
      const agent = runs.ofConversation(conversation).length > 0 ? await harness.conversation(conversation) : undefined;
      const byRun = new Map(agent?.callsIn(turn).map((call) => [runs.ofCall(call, conversation), call]));
      return [...byRun].flatMap(([run, call]) => (run ? call : []));
    },

    /** The board of the run that a tool call started, if it has started one. */
    'run.board'({ conversation, call }: { conversation: string; call: string }) {
      const run = runs.ofCall(call, conversation);
      if (run === undefined) return { board: null };
      const view = runs.view(run);
      const stored: Overrides = JSON.parse(overrides.of(view.team));
      return { board: { view, overrides: stored.overrides, now: Date.now() } };
    },

    'run.answer': ({ run, subject, answer }: Run & { subject: string; answer: 'approve' | 'reject' }) =>
      runs.answer(run, subject, answer),

    'run.tell': ({ run, role, text }: Run & { role: string; text: string }) => runs.tell(run, role, text),

    'run.more': async ({ run, text }: Run & { text: string }) => void (await runs.proceed(run, { message: text })),

    'run.cancel': async ({ run, role }: Run & { role?: string }) => void (await runs.cancel(run, role)),

    'run.resume': async ({ run, budget }: Run & { budget?: Budget }) => void (await runs.proceed(run, { budget })),

    'run.route': ({ run, role, route }: Run & { role: string; route?: string }) => runs.switchModel(run, role, route),
  };
}

import type { Teamcell } from '../teamcell.ts';

export interface Usage {
  input: number;
  output: number;
  estimated?: boolean;
}

export interface Budget {
  tokens?: number | null;
  money?: number | null;
}

export interface RoleView {
  name: string;
  status: 'pending' | 'running' | 'completed' | 'failed' | 'blocked' | 'cancelled';
  reason: string;
  task: string;
  output: string;
  color: string;
  route: string | null;
  routeSource: 'override' | 'role' | 'team' | 'dispatch' | 'fallback';
  servedModel: string | null;
  usage: Usage;
  needs: string[];
  reviews: string | null;
  verdict: 'pass' | 'revise' | null;
  waitsFor: string | null;
  attempts: { startedAt: number; endedAt: number | null }[];
  failures: {
    at: number;
    route: string | null;
    message: string;
    then: 'retry' | 'shed' | 'leave' | 'bench-model' | 'bench-provider' | 'fail';
  }[];
}

/** The component's `run.view`, as far as the board reads it. */
export interface View {
  run: string;
  status: 'running' | 'completed' | 'failed' | 'paused' | 'cancelled';
  reason: string;
  team: string;
  teamName: string;
  mission: string;
  startedAt: number;
  updatedAt: number;
  plan: { source: 'declared' | 'planner' | 'fallback'; reason: string } | null;
  approvals: string[];
  usage: Usage;
  budget: Budget;
  budgetLeft: Budget;
  roles: RoleView[];
  captain: RoleView[];
}

type Run = { run: string };

export function runEndpoints({ config, harness, runs, overrides }: Teamcell) {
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
      const view = runs.view(run) as unknown as View;
      const stored: { overrides: Record<string, string> } = JSON.parse(overrides.of(view.team));
      return { board: { view, overrides: stored.overrides, now: Date.now() } };
    },

    'run.answer': ({ run, subject, answer }: Run & { subject: string; answer: 'approve' | 'reject' }) =>
      runs.answer(run, subject, answer),

    'run.cancel': async ({ run, role }: Run & { role?: string }) => void (await runs.cancel(run, role)),

    'run.resume': async ({ run, budget }: Run & { budget?: Budget }) => void (await runs.proceed(run, { budget })),

    'run.route': ({ run, role, route }: Run & { role: string; route?: string }) => runs.switchModel(run, role, route),
  };
}

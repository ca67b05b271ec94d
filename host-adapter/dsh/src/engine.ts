import type { View } from '#contract';
import { Agent } from './harness/agent.ts';
import type { Parts } from './teamcell.ts';

/** The `team` tool's arguments, and whose subagents the roles are. Give one of `template`, `preset` and `roles`. */
export interface TeamRequest {
  /** One of Harness's agents, such as a tool's `exec.agent`. The run gets no more than this agent could give it. */
  parent: Agent['inner'];
  mission: string;
  template?: string;
  preset?: string;
  roles?: object[];
  /** It can lower the operator's budget, and cannot raise it. */
  budgetTokens?: number;
  /** Cancels the run. */
  signal?: AbortSignal;
}

export interface TeamRun {
  id: string;
  /** The run's view, however it ended. */
  result: Promise<View>;
  cancel(): void;
}

/** The service `teamEngine`, by which other plugins run teams. */
export function teamEngine(parts: Parts<'calls' | 'config' | 'runs'>) {
  return {
    /** Resolves once the run has begun, and rejects with a `code` and a `message` if it cannot. */
    start({ parent, budgetTokens, signal = new AbortController().signal, ...args }: TeamRequest): Promise<TeamRun> {
      return new Promise((resolve, reject) => {
        const result: Promise<View> = parts.calls
          .call(parts.config.toolName, args, {
            agent: Agent.of(parent),
            signal,
            budgetTokens,
            onRun: (driver) => resolve({ id: driver.id, result, cancel: () => driver.cancel() }),
          })
          .then(({ value }) => value as View);
        result.catch(reject);
      });
    },
    view: (id: string): View => parts.runs.view(id),
  };
}

// An agent can cause requests that are not its own: those of the subagents and runs that it starts, at any depth, and
// the summaries by which Harness compacts its conversation. This puts each of them to whoever pays for that agent.

import type { Context } from '@deepseek-ai/cordis';
import type { GenerateOptions, StreamChunk } from '@deepseek-ai/dsh-llm';
import type { Route } from '#contract';
import { Agent } from './agent.ts';
import type { Scope } from './scope.ts';
import { Meter, type Spent } from './usage.ts';

export interface Payer {
  /** Whether it also pays here for the agent's own turns. A run hears of those from the role. */
  paysTurns: boolean;
  /** While it is true, requests pass it by. */
  isIdle?: boolean;
  /** Rejects if the request must not be made. */
  admit(route: Route): Promise<void>;
  pay(route: Route, spent: Spent): void;
}

export class Billing {
  readonly #payers = new Map<Agent, Payer>();

  constructor(ctx: Context) {
    ctx.on('llm/stream', (request, next) => {
      const inner = this.#payers.size > 0 && request.sessionId && ctx.agents.get(request.sessionId);
      const payers = inner ? this.#payersOf(Agent.of(inner), request) : [];
      return payers.length > 0 ? metered(request, next, payers) : next();
    });
  }

  charge(scope: Scope, payer: Payer): void {
    this.#payers.set(scope.agent, payer);
    scope.onClose(() => this.#payers.delete(scope.agent));
  }

  #payersOf(agent: Agent, { purpose }: GenerateOptions): Payer[] {
    const paying = purpose || this.#payers.get(agent)?.paysTurns ? [agent, ...agent.forebears] : agent.forebears;
    return [...new Set(paying.flatMap((agent) => this.#payers.get(agent) ?? []))].filter(({ isIdle }) => !isIdle);
  }
}

async function* metered(request: GenerateOptions, next: () => AsyncIterable<StreamChunk>, payers: Payer[]) {
  const route = `${request.provider}/${request.model}`;
  for (const payer of payers) await payer.admit(route);
  const meter = new Meter(request);
  try {
    for await (const chunk of next()) {
      meter.take(chunk);
      yield chunk;
    }
  } finally {
    const { spent } = meter;
    if (spent) for (const payer of payers) payer.pay(route, spent);
  }
}

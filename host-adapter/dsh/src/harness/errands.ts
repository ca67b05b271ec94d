// A role can cause requests that are not its own: those of the subagents and runs that it starts, at any depth, and the
// summaries by which Harness compacts its conversation. This puts each of them to the role's run.

import type { Context } from '@deepseek-ai/cordis';
import type { ContentBlock, GenerateOptions, StreamChunk, TokenUsage } from '@deepseek-ai/dsh-llm';
import type { Route } from '../documents.ts';
import type { Agent } from './agent.ts';
import { type Spent, spent } from './usage.ts';

export interface Payer {
  admits(route: Route): Promise<boolean>;
  pay(route: Route, spent: Spent): void;
}

export class Errands {
  /** By agent id: the payers of the roles above it, and its own if it is a role. */
  readonly #payers = new Map<string | undefined, { above: Payer[]; own: Payer[] }>();

  constructor(ctx: Context) {
    ctx.on('agent/disposed', ({ agent }) => void this.#payers.delete(agent.id));
    ctx.on('llm/stream', (request, next) => {
      const { above = [], own = [] } = this.#payers.get(request.sessionId) ?? {};
      const payers = request.purpose ? [...above, ...own] : above;
      return payers.length > 0 ? metered(request, next, payers) : next();
    });
  }

  /** Call it for each new subagent, with `own` if it is a role. */
  enlist(agent: Agent, own?: Payer): void {
    const parent = this.#payers.get(agent.parentId);
    const above = parent ? [...parent.above, ...parent.own] : [];
    if (own || parent) this.#payers.set(agent.id, { above, own: own ? [own] : [] });
  }
}

async function* metered(request: GenerateOptions, next: () => AsyncIterable<StreamChunk>, payers: Payer[]) {
  const route = `${request.provider}/${request.model}`;
  for (const payer of payers) {
    if (!(await payer.admits(route))) throw new Error('teamcell: the run that this works for has stopped its role');
  }
  let usage: TokenUsage | undefined;
  const blocks: ContentBlock[] = [];
  try {
    for await (const chunk of next()) {
      if (chunk.type === 'usage') usage = chunk.usage;
      if (chunk.type === 'block-end') blocks.push(chunk.block);
      yield chunk;
    }
  } finally {
    // A request that was refused outright cost nothing.
    if (usage?.inputTokens || blocks.length > 0) {
      const cost = spent(usage, () => request, blocks);
      for (const payer of payers) payer.pay(route, cost);
    }
  }
}

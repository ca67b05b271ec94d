// The pages' endpoints. Each is a thin call into the component or the plugin, and holds no rule of its own.

import { featuresOff } from '../features.ts';
import { MCP_ROW } from '../harness/support.ts';
import { messageOf, Problem } from '../sandbox/problem.ts';
import type { Parts } from '../teamcell.ts';
import type { Answer, Question } from './protocol.ts';
import { rosterEndpoints } from './roster.ts';
import { runEndpoints } from './runs.ts';
import { skillEndpoints } from './skills.ts';
import { teamEndpoints } from './teams.ts';
import { toolEndpoints } from './tools.ts';

const REMEMBERED = 100;

const endpoints = (
  parts: Parts<
    'calls' | 'config' | 'harness' | 'home' | 'leads' | 'members' | 'overrides' | 'runs' | 'store' | 'terms'
  >,
) => ({
  'plugin.off': () => ({ off: featuresOff(parts.harness), mcpRow: MCP_ROW }),
  ...teamEndpoints(parts),
  ...skillEndpoints(parts),
  ...rosterEndpoints(parts),
  ...toolEndpoints(parts),
  ...runEndpoints(parts),
});

export type Endpoints = ReturnType<typeof endpoints>;

export function servePages(
  parts: Parts<
    'calls' | 'config' | 'harness' | 'home' | 'leads' | 'members' | 'overrides' | 'runs' | 'store' | 'terms'
  >,
): void {
  const handlers = new Map<string, (input: never) => unknown>(Object.entries(endpoints(parts)));
  async function answer({ endpoint, input }: Question): Promise<Answer<unknown>> {
    try {
      const handler = handlers.get(endpoint);
      if (!handler)
        throw new Problem('invalid', 'unknown-endpoint', `there is no endpoint ${endpoint}; reload the page`);
      return { value: (await handler(input as never)) ?? null };
    } catch (error) {
      return { problem: { code: error instanceof Problem ? error.code : 'failed', message: messageOf(error) } };
    }
  }

  const answers = new Map<string, Promise<Answer<unknown>>>();
  parts.harness.serve((payload) => {
    const question = (payload ?? {}) as Question;
    if (!question.once) return answer(question);
    const given = answers.get(question.once) ?? answer(question);
    answers.set(question.once, given);
    for (const old of [...answers.keys()].slice(0, -REMEMBERED)) answers.delete(old);
    return given;
  });
}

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
  parts.harness.serve(async (question): Promise<Answer<unknown>> => {
    try {
      const { endpoint, input } = question as Question;
      const handler = handlers.get(endpoint);
      if (!handler)
        throw new Problem('invalid', 'unknown-endpoint', `there is no endpoint ${endpoint}; reload the page`);
      return { value: (await handler(input as never)) ?? null };
    } catch (error) {
      return { problem: { code: error instanceof Problem ? error.code : 'failed', message: messageOf(error) } };
    }
  });
}

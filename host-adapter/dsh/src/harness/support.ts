// Which of the plugin's features this Harness has the methods for.

import { createRequire } from 'node:module';
import type { Context } from '@deepseek-ai/cordis';
import { testedOnHarness } from '../../package.json';
import { generationOf, has } from './generation.ts';

export type Feature = 'tools' | 'runs' | 'captain' | 'commands' | 'pages';

export interface Off {
  feature: Feature;
  lacks: string[];
}

/** No Harness can answer without these. Any other service may come later, or never. */
export const SERVICES = ['agents', 'llm', 'systemPrompt', 'tools'];

const TOOLS = ['agents.get', 'agents.list', 'tools.get', 'tools.register', 'tools.restrict', 'tools.view|tools.getAll'];
const CONFINING = ['tools.guard', 'tools.presentAs', 'systemPrompt.assemble', 'systemPrompt.section'];
const TEAMS = [...TOOLS, ...CONFINING, 'llm.listProviders', 'llm.resolveCallConfig'];

export function lacks(ctx: Context, feature: Feature): string[] {
  const { needs } = generationOf(ctx);
  const methods = {
    tools: TOOLS,
    runs: [...TEAMS, ...needs.runs],
    captain: [...TEAMS, ...needs.captain],
    // A profile without these services is meant to have none.
    commands: ctx.get('commands') ? ['commands.register'] : [],
    pages: ctx.get('connection') ? needs.pages : [],
  };
  return methods[feature].filter((method) => !has(ctx, method)).map((method) => method.replace(/\|.*/, ''));
}

/** Says so if the plugin is not tested on this Harness. */
export function untested(): string | undefined {
  const { version } = createRequire(import.meta.url)('@deepseek-ai/dsh-agent/package.json');
  const tested = testedOnHarness.join(' and ');
  return testedOnHarness.includes(version)
    ? undefined
    : `This is Harness ${version}; the plugin is tested on ${tested}.`;
}

/** The patch row that gives a conversation the tools of `teamcell mcp`. Harness passes on no key unless it is named. */
export const MCP_ROW = `- insert:
    - id: teamcell-mcp
      name: '@deepseek-ai/dsh-mcp-client'
      config:
        transport: stdio
        serverName: teamcell
        command: teamcell
        args: [mcp, --model, deepseek/deepseek-flash]
        env:
          DEEPSEEK_API_KEY: !!js process.env.DEEPSEEK_API_KEY
        toolCallTimeoutMs: 3600000`;

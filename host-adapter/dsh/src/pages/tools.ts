import { auditConversation } from '../captain/audit.ts';
import { auditTeam } from '../reach.ts';
import { CELL_TOOLS } from '../sandbox/grant.ts';
import type { Parts } from '../teamcell.ts';

export interface Tool {
  name: string;
  /** Its name without the MCP server's. */
  label: string;
  server?: string;
  /** `files` are the file and shell tools that every host has, and `teams` are this plugin's. */
  kind?: 'files' | 'teams' | 'harness';
}

const FILES = [...CELL_TOOLS, 'bash'];

function describe(name: string, { calls }: Parts<'calls'>): Tool {
  const [, server, label = name] = /^mcp__(.+?)__(.+)$/.exec(name) ?? [];
  if (server) return { name, label, server };
  if (FILES.includes(name)) return { name, label, kind: 'files' };
  return { name, label, kind: calls.isOurs(name) ? 'teams' : 'harness' };
}

export const toolEndpoints = (
  parts: Parts<'calls' | 'harness' | 'home' | 'leads' | 'members' | 'store' | 'terms'>,
) => ({
  /** What a policy can name. `skill` is left out, since no policy withholds it. */
  async 'tools.list'(): Promise<Tool[]> {
    const ofHarness = (await parts.terms.hostTools()).map(({ name }) => name).sort();
    return [...new Set([...FILES, ...ofHarness])]
      .filter((name) => name !== 'skill')
      .map((name) => describe(name, parts));
  },

  /** A run of `team`, or without one, the conversation's own captain and members. */
  'tools.audit': async ({ team, conversation = '' }: { team?: string; conversation?: string }) =>
    team
      ? auditTeam(parts, team, conversation)
      : auditConversation(parts, await parts.harness.conversation(conversation)),
});

// Harness's own Agent Teams. Where it is on, it has the roster, the messaging and the task board.

import type { Context } from '@deepseek-ai/cordis';
import type { Agent as HarnessAgent } from '@deepseek-ai/dsh-agent';
import type { Agent } from './agent.ts';
import type { Launch } from './generation.ts';

interface Service {
  spawnTeammate?(lead: HarnessAgent, request: object): Promise<unknown>;
  listMembers(agent: HarnessAgent): { name: string; role: string }[];
  tryMembership(agent: HarnessAgent): { name: string; role: string } | undefined;
}

const SERVICE = 'agentTeams';
/** Of the 200 characters that a teammate's description may have. */
const LABEL_CHARS = 140;

/**
 * Agent Teams picks a teammate's id, and keeps nothing of ours but its description. That is in the teammate's own log,
 * so a member is still known for one when its seat is lost, or Agent Teams is switched off.
 */
export function keyInLabel(label: string | undefined): string | undefined {
  return / \[(teamcell-[\w-]+)\]$/.exec(label ?? '')?.[1];
}

export class NativeTeams {
  readonly #ctx: Context;

  constructor(ctx: Context) {
    this.#ctx = ctx;
  }

  /** The service, while it has a roster. Later releases keep only the board. */
  get #roster(): Service | undefined {
    const service: Service | undefined = this.#ctx.get(SERVICE);
    return service?.spawnTeammate ? service : undefined;
  }

  get hasRoster(): boolean {
    return this.#roster !== undefined;
  }

  get hasBoard(): boolean {
    return this.#ctx.get(SERVICE) !== undefined;
  }

  /** Calls `giveWay` if it is switched on, before it registers its tools. Returns what stops the listening. */
  onArrival(giveWay: () => void): () => unknown {
    return this.#ctx.on('internal/service', (name) => void (name === SERVICE && giveWay()), { global: true });
  }

  /** The names of the teammates in the agent's team, if it has one. */
  names({ inner }: Agent): string[] | undefined {
    const members = this.#roster?.tryMembership(inner) && this.#roster.listMembers(inner);
    return members?.filter(({ role }) => role === 'teammate').map(({ name }) => name);
  }

  nameOf({ inner }: Agent): string | undefined {
    const membership = this.#roster?.tryMembership(inner);
    return membership?.role === 'teammate' ? membership.name : undefined;
  }

  async spawn({ key, parent, label, prompt, transport, signal }: Launch, name: string, forks: boolean): Promise<void> {
    const description = `${label.slice(0, LABEL_CHARS).toWellFormed()} [${key}]`;
    const context = forks ? 'fork' : 'fresh';
    await this.#roster?.spawnTeammate?.(parent, { name, description, prompt, context, provider: transport, signal });
  }
}

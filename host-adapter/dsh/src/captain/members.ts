// The members of a conversation's team. The component keeps their seats; this applies one whenever Harness builds its
// agent, which is at every message.

import { randomBytes } from 'node:crypto';
import type { Answer, Seat } from '#contract';
import { equipRole } from '../equipment.ts';
import { requireFeature } from '../features.ts';
import type { Agent, Mode } from '../harness/agent.ts';
import { limitTokens, onResult } from '../harness/loop.ts';
import type { Scope } from '../harness/scope.ts';
import { RECIPIENT_KEYS, SEND_MESSAGE } from '../harness/tool-names.ts';
import { checkRoute } from '../reach.ts';
import { cellGrant, type Grant, readOnly } from '../sandbox/grant.ts';
import { Library } from '../sandbox/library.ts';
import { messageOf } from '../sandbox/problem.ts';
import type { Parts } from '../teamcell.ts';
import { countTurns } from './routers.ts';

/** Tells a member from other subagents even when its record is lost. */
const MEMBER_PREFIX = 'teamcell-';

export const newMemberId = (): string => MEMBER_PREFIX + randomBytes(8).toString('hex');
export const isMember = (agent: Agent): boolean => agent.key.startsWith(MEMBER_PREFIX);

type Uses = Parts<'accounts' | 'calls' | 'config' | 'harness' | 'home' | 'routers' | 'store' | 'terms'>;

export class Members {
  readonly #parts: Uses;
  readonly #loaded = new Set<Agent>();
  readonly #starting = new Set<string>();

  constructor(parts: Uses) {
    this.#parts = parts;
  }

  /** The members that are running or starting, in any conversation. */
  running(): string[] {
    return [...[...this.#loaded].filter((agent) => agent.isRunning).map((agent) => agent.key), ...this.#starting];
  }

  async spawn(
    lead: Agent,
    { seat, task, description, context, transport }: Answer & { type: 'spawn' },
    signal: AbortSignal,
  ): Promise<void> {
    const { child } = seat;
    if (!child) throw new Error(`${seat.name} has a seat without an id`);
    const { config, harness, home, routers } = this.#parts;
    this.#starting.add(child);
    try {
      cellGrant(seat.role, this.#parts.terms.ceiling(lead), lead.workspace, new Library(home));
      const route = routers.firstRoute(seat);
      if (route) await checkRoute(harness, seat.name, route);
      const fresh = seat.delegated ? config.subagentProvider : config.freshProvider;
      const request = {
        key: child,
        transport: context === 'fork' ? config.forkProvider : (transport ?? fresh),
        parent: lead,
        label: `${seat.name}: ${description}`,
        prompt: task,
        route: lead.route,
        maxDepth: seat.maxDepth,
        signal,
      };
      await harness.children.spawn(request, seat.name, context === 'fork');
    } finally {
      this.#starting.delete(child);
    }
  }

  /** What a seat gives in a conversation that has this workspace and mode. */
  grant({ role }: Seat, workspace: string, mode: Mode): Grant {
    const { harness, home } = this.#parts;
    const tools = [...role.tools, ...(role.tools.includes(SEND_MESSAGE) ? harness.replyTools : [])];
    const stored = cellGrant({ ...role, tools }, { write: true, shell: true }, workspace, new Library(home));
    return mode === 'read-only' ? readOnly(stored) : stored;
  }

  seat(scope: Scope): void {
    const { agent } = scope;
    const { calls, harness, routers, store } = this.#parts;
    requireFeature(harness, 'captain');
    const seat: Seat = JSON.parse(store.read((guest) => guest.captain.member(agent.key)));
    if (seat.conversation !== agent.parentId) throw new Error(`${seat.name} is a member of another conversation`);
    this.#loaded.add(agent);
    scope.onClose(() => this.#loaded.delete(agent));
    const grant = this.grant(seat, agent.workspace, agent.modeAbove);
    equipRole(this.#parts, scope, seat.system, grant, grant.tools);
    calls.offer(scope);
    limitTokens(scope, seat.role.maxTokens);
    routers.steer(scope, () => seat, countTurns(scope));
    this.holdToLimits(scope, seat);
  }

  /** Holds a captain or a member to the conversation's budget, and its messages to the limit on members at work. */
  holdToLimits(scope: Scope, { conversation }: Seat): void {
    const { accounts, harness, store } = this.#parts;
    harness.billing.charge(scope, accounts.of(conversation));
    // A member counts as starting from the moment that its message is admitted.
    const woken = new Set<string>();
    const release = () => {
      for (const child of woken) this.#starting.delete(child);
      woken.clear();
    };
    onResult(scope, release);
    scope.onClose(release);
    scope.guard(({ name, arguments: args }) => {
      try {
        for (const [key, to] of name === SEND_MESSAGE ? Object.entries(args ?? {}) : []) {
          if (!RECIPIENT_KEYS.includes(key) || typeof to !== 'string') continue;
          const child = store.read(({ captain }) => captain.admitMessage(conversation, to, this.running()));
          if (!child) continue;
          woken.add(child);
          this.#starting.add(child);
        }
        return undefined;
      } catch (error) {
        return messageOf(error);
      }
    });
  }
}

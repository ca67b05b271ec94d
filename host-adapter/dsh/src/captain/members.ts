// The members of a conversation's team. The component keeps their seats; this applies one whenever Harness builds its
// agent, which is at every message.

import { randomUUID } from 'node:crypto';
import type { Message, Order, Route, Seat } from '../documents.ts';
import type { Agent } from '../harness/agent.ts';
import { limitTokens, onReply } from '../harness/loop.ts';
import type { Scope } from '../harness/scope.ts';
import { outfitRole } from '../outfit.ts';
import { COORDINATOR, cellGrant, readOnly } from '../sandbox/grant.ts';
import { type Guest, Instance } from '../sandbox/instance.ts';
import { Library } from '../sandbox/library.ts';
import { steer } from '../steering.ts';
import type { Teamcell } from '../teamcell.ts';

/** Tells a member from other subagents even when its record is lost. */
const MEMBER_PREFIX = 'teamcell-';

export const newMemberId = (): string => MEMBER_PREFIX + randomUUID();
export const isMember = (agent: Agent): boolean => agent.id.startsWith(MEMBER_PREFIX);

type Router = InstanceType<Guest['captain']['Router']>;

export interface Spawn {
  seat: Seat & { child: string };
  task: string;
  description: string;
  context: 'fresh' | 'fork';
  transport?: string;
}

export class Members {
  readonly #teamcell: Teamcell;
  readonly #loaded = new Set<Agent>();
  readonly #starting = new Set<string>();
  /** By conversation. A router remembers which providers have failed. */
  readonly #routers = new Map<string, Router>();
  #coordinator: Instance | undefined;

  constructor(teamcell: Teamcell) {
    this.#teamcell = teamcell;
  }

  /** The members that are running or starting, in any conversation. */
  running(): string[] {
    return [...[...this.#loaded].filter((agent) => agent.isRunning).map((agent) => agent.id), ...this.#starting];
  }

  async spawn(lead: Agent, { seat, task, description, context, transport }: Spawn, signal: AbortSignal): Promise<void> {
    const { config, harness, home } = this.#teamcell;
    this.#starting.add(seat.child);
    try {
      cellGrant(seat.role, this.#teamcell.ceiling(lead), lead.cwd, new Library(home));
      const first = Instance.once(COORDINATOR, (guest) =>
        this.#route(new guest.captain.Router(), seat, { type: 'request' }),
      );
      if (first.type === 'send' && first.route) await this.#teamcell.checkRoute(seat.name, first.route);
      const fresh = seat.delegated ? config.subagentProvider : config.freshProvider;
      await harness.spawnChild(seat.child, {
        transport: context === 'fork' ? config.forkProvider : (transport ?? fresh),
        parent: lead,
        label: `${seat.name}: ${description}`,
        prompt: task,
        route: lead.route,
        maxDepth: seat.maxDepth,
        signal,
      });
    } finally {
      this.#starting.delete(seat.child);
    }
  }

  seat(scope: Scope): void {
    const { agent } = scope;
    const { calls, harness, home, store } = this.#teamcell;
    this.#loaded.add(agent);
    scope.onClose(() => this.#loaded.delete(agent));
    const seat: Seat = JSON.parse(store.read((guest) => guest.captain.member(agent.id)));
    const stored = cellGrant(seat.role, { write: true, shell: true }, agent.cwd, new Library(home));
    const grant = harness.modeAbove(agent) === 'read-only' ? readOnly(stored) : stored;
    outfitRole(this.#teamcell, scope, seat.system, grant, seat.role.tools);
    calls.offer(scope);

    // Harness stores a child's provider and model but not its effort, so that is the lead's while they agree.
    const lead = harness.forebears(agent).at(-1) ?? agent;
    const dispatch = lead.route?.startsWith(`${agent.firstRoute}$`) ? lead.route : agent.firstRoute;
    // A reply is news to the router only after a failure, which may have been in an earlier turn.
    let mayHaveFailed = true;
    limitTokens(scope, seat.role.maxTokens);
    steer(scope, (event) => {
      mayHaveFailed ||= event.type === 'failure';
      return this.#report(seat, event, dispatch);
    });
    onReply(scope, () => {
      if (mayHaveFailed) this.#report(seat, { type: 'turn' }, dispatch);
      mayHaveFailed = false;
    });
  }

  #report(seat: Seat, event: Message, dispatch: Route | undefined): Order {
    if (!this.#coordinator || this.#coordinator.dead) {
      this.#coordinator = new Instance(COORDINATOR);
      this.#routers.clear();
    }
    const order = this.#coordinator.call((guest) => {
      const router = this.#routers.get(seat.conversation) ?? new guest.captain.Router();
      this.#routers.set(seat.conversation, router);
      return this.#route(router, seat, event.type === 'request' ? { ...event, dispatch } : event);
    });
    // After a failover, what Harness would use by itself is the fallback, since it repeats its last request.
    return order.type === 'send' ? { ...order, route: order.route ?? dispatch } : order;
  }

  #route(router: Router, seat: Seat, event: Message): Order {
    const overrides = this.#teamcell.overrides.of(seat.team.id);
    const answer = router.report(BigInt(Date.now()), JSON.stringify(seat.routing), overrides, JSON.stringify(event));
    const { order, notes } = JSON.parse(answer);
    this.#teamcell.tell(notes);
    return order;
  }
}

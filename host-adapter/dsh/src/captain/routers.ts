// The component's routers, which choose the route of each request of a conversation's captain, members and teammates.

import type { Route, RouterEvent, RouterOrder, RouterStep, Seat } from '#contract';
import { decode } from '../documents.ts';
import { onReply, onTask } from '../harness/loop.ts';
import type { Scope } from '../harness/scope.ts';
import { tell } from '../log.ts';
import { COORDINATOR } from '../sandbox/grant.ts';
import { type Guest, Instance } from '../sandbox/instance.ts';
import { steer } from '../steering.ts';
import type { Parts } from '../teamcell.ts';

type Router = InstanceType<Guest['captain']['Router']>;
export type Routed = Pick<Seat, 'conversation' | 'routing' | 'team'>;

/** Gives the number of replies that the agent has had since its last task. */
export function countTurns(scope: Scope): () => number {
  let turns = 0;
  onTask(scope, () => {
    turns = 0;
  });
  onReply(scope, () => turns++);
  return () => turns;
}

type Uses = Parts<'overrides'>;

export class Routers {
  readonly #parts: Uses;
  /** By conversation. A router remembers which providers have failed. */
  readonly #routers = new Map<string, Router>();
  #coordinator: Instance | undefined;

  constructor(parts: Uses) {
    this.#parts = parts;
  }

  /** The route that a seat starts on, if it has one of its own. */
  firstRoute(seat: Routed): Route | undefined {
    const first = Instance.once(COORDINATOR, (guest) =>
      this.#ask(new guest.captain.Router(), seat, { type: 'request' }),
    );
    return (first.type === 'send' && first.route) || undefined;
  }

  /** Routes a subagent's requests. With `turns`, it is also held to `maxTurns`. */
  steer(scope: Scope, routed: () => Routed | Promise<Routed>, turns?: () => number): void {
    const { agent } = scope;
    const lead = agent.forebears.at(-1) ?? agent;
    // Harness 0.1 stores a child's provider and model but not its effort, so that is the lead's while they agree.
    const dispatch = lead.route?.startsWith(`${agent.firstRoute}$`) ? lead.route : agent.firstRoute;
    let seat: Routed | undefined;
    // A reply is news to the router only after a failure, which may have been in an earlier turn.
    let mayHaveFailed = true;
    steer(scope, async (event) => {
      seat ??= await routed();
      mayHaveFailed ||= event.type === 'failure';
      const order = this.report(seat, event.type === 'request' ? { ...event, dispatch, turns: turns?.() } : event);
      // Harness tells the lead only that it failed.
      if (order.type === 'stop' && event.type === 'request') lead.note(`teamcell stopped ${order.message}`);
      // After a failover, what Harness would use by itself is the fallback, since it repeats its last request.
      return order.type === 'send' ? { ...order, route: order.route ?? dispatch } : order;
    });
    onReply(scope, () => {
      if (seat && mayHaveFailed) this.report(seat, { type: 'turn' });
      mayHaveFailed = false;
    });
  }

  report(seat: Routed, event: RouterEvent): RouterOrder {
    if (!this.#coordinator || this.#coordinator.dead) {
      this.#coordinator = new Instance(COORDINATOR);
      this.#routers.clear();
    }
    return this.#coordinator.call((guest) => {
      const router = this.#routers.get(seat.conversation) ?? new guest.captain.Router();
      this.#routers.set(seat.conversation, router);
      return this.#ask(router, seat, event);
    });
  }

  #ask(router: Router, seat: Routed, event: RouterEvent): RouterOrder {
    const overrides = this.#parts.overrides.of(seat.team.id);
    const answer = router.report(BigInt(Date.now()), JSON.stringify(seat.routing), overrides, JSON.stringify(event));
    const { order, notes } = decode<RouterStep>(answer);
    tell(notes);
    return order;
  }
}

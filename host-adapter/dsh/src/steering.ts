// Puts an agent's requests under the component's orders: which route, when, and whether to try again.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Event, Order, RouterOrder } from '#contract';
import { type Failure, onFailure, onRequest } from './harness/loop.ts';
import type { Scope } from './harness/scope.ts';
import { messageOf } from './sandbox/problem.ts';

/** Harness answers this by compacting the conversation, which only it can do. */
const TOO_LONG = 'CONTEXT_WINDOW_EXCEEDED';

function failureEvent({
  status,
  code,
  message,
  providerRetryAfterMs: ms,
  usage,
  bytes,
}: Failure): Event & { type: 'failure' } {
  return {
    type: 'failure',
    status,
    code,
    message,
    usage,
    bytes,
    retryAfter: ms === undefined ? undefined : `${Math.ceil(ms / 1000)}`,
  };
}

type Steered = Event & { type: 'request' | 'failure' };

/** `report` gives the order that follows from an event. */
export function steer(
  scope: Scope,
  report: (event: Steered) => Order | RouterOrder | Promise<Order | RouterOrder>,
): void {
  onRequest(scope, async (check, signal) => {
    for (;;) {
      let order = await report({ type: 'request' });
      if (order.type === 'send') {
        const route = order.route ?? undefined;
        try {
          // An unknown model or effort would end the turn without ever counting as a failed request.
          if (route) await check(route);
          return route;
        } catch (error) {
          order = await report(failureEvent({ code: (error as Failure).code, message: messageOf(error) }));
        }
      }
      if (order.type === 'stop') throw new Error('message' in order ? order.message : 'the run has stopped this role');
      if (order.type === 'wait') await sleep(order.ms, undefined, { signal });
    }
  });
  onFailure(scope, async (failure, leave, signal) => {
    if (failure.code === TOO_LONG) return leave();
    const order = await report(failureEvent(failure));
    if (order.type === 'wait') await sleep(order.ms, undefined, { signal });
    return order.type !== 'stop' || leave();
  });
}

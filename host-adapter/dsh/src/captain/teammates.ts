import type { Teammate } from '#contract';
import { decode } from '../documents.ts';
import type { Scope } from '../harness/scope.ts';
import type { Parts } from '../teamcell.ts';

/** Lets the model tools reach a teammate that Harness's `spawn_teammate` made. Until they do, nothing changes for it. */
export function routeTeammate({ calls, routers, store }: Parts<'calls' | 'routers' | 'store'>, scope: Scope): void {
  const { agent } = scope;
  routers.steer(scope, async () => {
    const routed = await store.write((guest) => guest.captain.teammate(JSON.stringify(calls.caller(agent))));
    return { ...decode<Teammate>(routed), conversation: agent.parentId ?? '' };
  });
}

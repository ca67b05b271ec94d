import type { Scope } from '../harness/scope.ts';
import type { Teamcell } from '../teamcell.ts';

/** Lets the model tools reach a teammate that Harness's `spawn_teammate` made. Until they do, nothing changes for it. */
export function routeTeammate({ calls, routers, store }: Teamcell, scope: Scope): void {
  const { agent } = scope;
  routers.steer(scope, async () => {
    const routed = await store.write((guest) => guest.captain.teammate(JSON.stringify(calls.caller(agent))));
    return { ...JSON.parse(routed), conversation: agent.parentId };
  });
}

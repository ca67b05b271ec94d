// What a run's roles can reach: their grants, and the models that they name.

import type { Grants, Manifest, Prepared, PrepareRequest, Route, Spec } from '#contract';
import { decode, encode } from './documents.ts';
import type { Harness } from './harness/harness.ts';
import { CELL_TOOLS, type Ceiling, cellGrant } from './sandbox/grant.ts';
import { Library } from './sandbox/library.ts';
import { describe, describeRole } from './sandbox/manifest.ts';
import { messageOf, Problem } from './sandbox/problem.ts';
import { inProject } from './sandbox/project.ts';
import type { Parts } from './teamcell.ts';

/**
 * Builds each role's grant, or refuses. Cells are made from these very values. With `defersFaults`, a role whose skill
 * is damaged gets a grant that is `unfit`, where it would be refused.
 */
export function manifestOf(
  { calls, home, store }: Parts<'calls' | 'home' | 'store'>,
  spec: Spec,
  ceiling: Ceiling,
  defersFaults = false,
) {
  const { roles, planner, checks = [] } = decode<Grants>(store.read(({ audit }) => audit.grants(encode<Spec>(spec))));
  const library = new Library(home, defersFaults);
  const isConfined = (tool: string) => CELL_TOOLS.includes(tool) || calls.isOurs(tool);
  const grant = (role: Grants['roles'][number]) =>
    describeRole(role.name, cellGrant(role, ceiling, spec.cwd, library), isConfined, role.routes);
  const granted = roles.map(grant);
  if (granted[0] && granted.every((role) => role.unfit)) {
    throw new Problem('refused', 'not-granted', `no role can start: ${granted[0].unfit}`);
  }
  return describe({ ...spec, planner: planner && grant(planner), checks: checks.map(grant) }, granted, home, ceiling);
}

/** What a run of a stored team could reach. */
export async function auditTeam(
  parts: Parts<'calls' | 'home' | 'store' | 'terms'>,
  team: string,
  conversation?: string,
): Promise<Manifest> {
  const { terms, ceiling } = await parts.terms.inspection(conversation);
  const request = encode<PrepareRequest>({ ...terms, team: { id: team }, inspect: true });
  const prepare = inProject(terms.cwd, ({ presets }) => presets.prepare(request));
  const { spec } = decode<Prepared>(await parts.store.write(prepare));
  return manifestOf(parts, spec, ceiling);
}

/** Refuses a team that names a model or an effort which Harness lacks, before any role has spent anything. */
export async function checkRoutes(harness: Harness, { roles, instances }: Manifest): Promise<void> {
  for (const { name = '', routes } of [...roles, ...instances]) {
    for (const { route } of routes) await checkRoute(harness, name === '@plan' ? 'the planner' : name, route);
  }
}

export async function checkRoute(harness: Harness, role: string, route: Route): Promise<void> {
  await harness.checkRoute(route).catch((error) => {
    throw new Problem('invalid', 'unusable-route', `${role} cannot use ${route}: ${messageOf(error)}`);
  });
}

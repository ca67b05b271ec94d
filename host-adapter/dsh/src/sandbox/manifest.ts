// What a team can reach here.

import type { Component, Grant as Described, Manifest, Route, Spec, TeamName } from '#contract';
import { type Ceiling, COORDINATOR, type Grant, storeGrant } from './grant.ts';
import type { Home } from './home.ts';

/** Put here by the build, which reads it from the component's bytes. */
declare const BUILT_COMPONENT: Component;

/** A grant as the manifest lists it. */
type RoleGrant = Grant & Described & { unconfined: string[] };

/** Harness's own sandbox is not ours to vouch for. It ends a command after ten minutes at the most. */
const SHELL = { confined: false, signalsConfined: false, network: true, read: [], timeoutSeconds: 600 };

const GAPS: [code: string, opens: (role: RoleGrant) => boolean, text: string][] = [
  ['host', () => true, 'The host is trusted: Harness with all its plugins, Node, jco and the kernel.'],
  [
    'outputs',
    () => true,
    'Whatever a role reads can go to its routes, and into its output, which other roles are given.',
  ],
  ['harness-context', () => true, "Harness adds text of its own to every role's requests, such as AGENTS.md."],
  [
    'workspace-content',
    (role) => role.mounts.some((mount) => mount.path === '/workspace'),
    'All of the workspace is readable: ignored files, secrets kept there, and hard links to files elsewhere.',
  ],
  [
    'path-races',
    (role) => role.mounts.length > 0,
    'Node checks a path and then opens it. A process that swaps a folder for a link in between can redirect that call.',
  ],
  [
    'written-files',
    (role) => role.mounts.some((mount) => mount.access === 'write'),
    'What a role writes is not checked. It runs with your access if you later build or run it.',
  ],
  [
    'project-skills',
    (role) => role.projectSkills !== undefined,
    "A skill of the project's own lies in the workspace, where any role that sees the workspace can read it.",
  ],
  [
    'harness-tools',
    (role) => role.unconfined.length > 0,
    "The tools under a role's `unconfined` run in Harness. A call that names a path in teamcell's home is refused, " +
      'but a program or a subagent that they start can still reach it.',
  ],
  [
    'unconfined-shell',
    (role) => role.tools.includes('bash') || role.tools.includes('pwsh'),
    "A shell has only Harness's sandbox. It can read all that you can, every skill included, and `writes` does not bind it.",
  ],
];

const CAPTAIN_GAP = {
  code: 'captain',
  text:
    "The captain is the conversation's own agent. Harness's file tools let it read beyond the workspace, it has " +
    "Harness's skills too, and a member that it forks sees all that it has seen.",
};

export function describeRole(
  name: string,
  grant: Grant,
  isConfined: (tool: string) => boolean,
  routes: Route[],
): RoleGrant {
  return {
    name,
    ...grant,
    ...(grant.tools.includes('bash') && { shell: SHELL }),
    unconfined: grant.tools.filter((tool) => !isConfined(tool)),
    routes: routes.map((route) => ({ route })),
  };
}

type Subject = Pick<Spec, 'cwd' | 'limits'> & {
  team: TeamName;
  planner?: RoleGrant;
  checks?: RoleGrant[];
  isConversation?: boolean;
};

export function describe(spec: Subject, roles: RoleGrant[], home: Home, ceiling: Ceiling) {
  const { checks = [] } = spec;
  const gaps = GAPS.filter(([, opens]) => [...roles, ...checks].some(opens)).map(([code, , text]) => ({ code, text }));
  return {
    version: 1,
    host: 'harness',
    team: spec.team.id,
    component: BUILT_COMPONENT,
    workspace: spec.cwd,
    ceiling: { write: ceiling.write, shell: ceiling.shell ? SHELL : null },
    instances: [storeGrant(home), COORDINATOR, ...(spec.planner ? [spec.planner] : []), ...checks].map((grant) => ({
      routes: [],
      ...grant,
    })),
    roles,
    limits: { ...spec.limits },
    notConfined: spec.isConversation ? [...gaps, CAPTAIN_GAP] : gaps,
  } satisfies Manifest;
}

/** A manifest that this host made, from which it can build cells. */
export type OwnManifest = ReturnType<typeof describe>;

// What an agent of a team is given in Harness: its prompt, its filter, its cell and the guard on the rest.

import type { Seat } from './documents.ts';
import { guardHome } from './guard.ts';
import { lowest, type Mode } from './harness/agent.ts';
import type { Harness } from './harness/harness.ts';
import type { Scope } from './harness/scope.ts';
import { Cell } from './sandbox/cell.ts';
import { CELL_TOOLS, cellGrant, type Grant, WRITING_TOOLS } from './sandbox/grant.ts';
import { Library } from './sandbox/library.ts';
import type { Teamcell } from './teamcell.ts';

/** A file tool of Harness's for which a cell has no counterpart. No role is offered it. */
export const UNCONFINED_EDITOR = 'str_replace_editor';

/** A role of a run, or a member. All of its skill and file tools are its cell's. */
export function outfitRole(teamcell: Teamcell, scope: Scope, system: string, grant: Grant, tools: string[]): void {
  const { harness } = teamcell;
  const preset = harness.presetTools(scope.agent);
  const isHarnesses = (tool: string) => !CELL_TOOLS.includes(tool) && tool !== UNCONFINED_EDITOR;
  const granted = tools.filter((tool) => grant.tools.includes(tool));
  const allow = preset.filter((tool) => granted.includes(tool) && isHarnesses(tool));
  scope.setPersona(system);
  scope.restrict({ allow });
  scope.withholdCodeMode();
  scope.dropGuidance(preset.filter((tool) => !allow.includes(tool)));
  scope.withholdSkills();
  const mayWrite = grant.mounts.some((mount) => mount.access === 'write');
  holdToMode(harness, scope, mayWrite ? harness.modeAbove(scope.agent) : 'read-only');
  const own = granted.filter((tool) => CELL_TOOLS.includes(tool));
  if (own.length > 0) addCellTools(teamcell, scope, openCell(scope, grant), own);
  guardHome(scope, teamcell.home, grant.mounts, (tool) => own.includes(tool) || teamcell.calls.isOurs(tool));
}

/**
 * Keeps Harness's sandbox for a subagent at `most`, or lower while an agent above it is lower. Harness itself copies the
 * mode once, when it first makes the subagent.
 */
export function holdToMode(harness: Harness, scope: Scope, most: Mode): void {
  scope.agent.mode = most;
  if (most === 'read-only') return;
  scope.guard(() => {
    scope.agent.mode = lowest(most, harness.modeAbove(scope.agent));
    return undefined;
  });
}

/** A conversation's lead. It keeps Harness's tools, as far as its policy can be kept with those. */
export function outfitCaptain(teamcell: Teamcell, scope: Scope, { system, role, filter }: Seat): void {
  const { agent } = scope;
  const preset = teamcell.harness.presetTools(agent);
  scope.setPersona(system);
  if ('allow' in filter) {
    scope.restrict({ allow: preset.filter((tool) => filter.allow.includes(tool)) });
    scope.withholdCodeMode();
    scope.dropGuidance(preset.filter((tool) => !filter.allow.includes(tool)));
  } else {
    scope.restrict({ deny: preset.filter((tool) => filter.deny.includes(tool)) });
  }

  // Only a cell can keep writing to some folders, and a preset without skills has no tool to load them with.
  const own = [...(role.writes ? WRITING_TOOLS : []), ...(role.skills && !agent.has('skill') ? ['skill'] : [])];
  const request = { ...role, workspace: role.writes && role.workspace };
  const grant = cellGrant(request, { write: true, shell: true }, agent.cwd, new Library(teamcell.home));
  const cell = openCell(scope, grant);
  if (own.length > 0) addCellTools(teamcell, scope, cell, own);
  for (const { name, description } of own.includes('skill') ? [] : (role.skills ?? [])) {
    const folder = grant.mounts.find((mount) => mount.path === `/skills/${name}`)?.real ?? '';
    scope.addSkill({ name, description, content: cell.skill(name) }, folder);
  }
  guardHome(scope, teamcell.home, grant.mounts, (tool) => own.includes(tool) || teamcell.calls.isOurs(tool));
}

function openCell(scope: Scope, grant: Grant): Cell {
  const cell = new Cell(grant);
  scope.onClose(() => cell.close());
  return cell;
}

function addCellTools(teamcell: Teamcell, scope: Scope, cell: Cell, names: string[]): void {
  for (const spec of cell.catalog().filter(({ name }) => names.includes(name))) {
    scope.addTool({
      ...spec,
      async execute(args, { agent, signal }) {
        // The mode can be lowered while a role is at work, after its cell was built.
        if (WRITING_TOOLS.includes(spec.name) && teamcell.harness.modeAbove(agent) === 'read-only') {
          throw new Error('the conversation is now read-only');
        }
        return { content: await cell.call(spec.name, args, signal) };
      },
    });
  }
}

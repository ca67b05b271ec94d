// What an agent of a team is given in Harness: its prompt, its filter, its cell and the guard on the rest.

import type { Seat } from '#contract';
import { guardHome } from './guard.ts';
import { lowest, type Mode } from './harness/agent.ts';
import { confine } from './harness/gate.ts';
import { beforeCall } from './harness/loop.ts';
import type { Scope } from './harness/scope.ts';
import { UNCONFINED_EDITOR } from './harness/tool-names.ts';
import { warn } from './log.ts';
import { Cell } from './sandbox/cell.ts';
import { CELL_TOOLS, cellGrant, type Grant, WRITING_TOOLS } from './sandbox/grant.ts';
import { Library } from './sandbox/library.ts';
import { messageOf } from './sandbox/problem.ts';
import type { Parts } from './teamcell.ts';

/** A role of a run, or a member. It can call `tools` and no others, and its skill and file tools are its cell's. */
export function equipRole(
  parts: Parts<'calls' | 'home'>,
  scope: Scope,
  prompt: string,
  grant: Grant,
  tools: string[],
): void {
  const own = tools.filter((tool) => CELL_TOOLS.includes(tool));
  const admits = (tool: string) => tools.includes(tool) && tool !== UNCONFINED_EDITOR;
  confine(scope, { prompt, admits, replaces: (tool) => own.includes(tool) });
  scope.withholdCodeMode();
  scope.withholdSkills();
  const mayWrite = grant.mounts.some((mount) => mount.access === 'write');
  holdToMode(scope, mayWrite ? scope.agent.modeAbove : 'read-only');
  if (own.length > 0) addCellTools(scope, openCell(parts, scope, grant), own);
  guardHome(scope, parts.home, grant.mounts, (tool) => own.includes(tool) || parts.calls.isOurs(tool));
}

/**
 * Keeps Harness's sandbox for a subagent at `most`, or lower while an agent above it is lower. Harness itself copies the
 * mode once, when it first makes the subagent.
 */
export function holdToMode(scope: Scope, most: Mode): void {
  scope.agent.mode = most;
  if (most === 'read-only') return;
  scope.guard(() => {
    scope.agent.mode = lowest(most, scope.agent.modeAbove);
    return undefined;
  });
}

/** What a captain was given: a cell, whose `tools` are those that it runs, and the rule for Harness's tools. */
export interface Captaincy {
  grant: Grant;
  admits(tool: string): boolean;
}

/** A conversation's lead. It keeps Harness's tools, as far as its policy can be kept with those. */
export function equipCaptain(parts: Parts<'calls' | 'home'>, scope: Scope, { system, role, filter }: Seat): Captaincy {
  const { agent } = scope;
  const library = new Library(parts.home);
  // The seat may have been stored before one was damaged.
  const skills = (role.skills ?? []).filter((skill) => {
    try {
      return library.version(skill);
    } catch (error) {
      return warn(`the captain goes without the skill ${skill.name}: ${messageOf(error)}`);
    }
  });
  // Only a cell can keep writing to some folders, and a preset without skills has no tool to load them with.
  const writing = role.writes ? WRITING_TOOLS.filter((tool) => role.tools.includes(tool)) : [];
  const own = [...writing, ...(skills.length > 0 && !agent.has('skill') ? ['skill'] : [])];
  const admits = (tool: string) => ('allow' in filter ? filter.allow.includes(tool) : !filter.deny.includes(tool));
  confine(scope, { prompt: system, admits, replaces: (tool) => own.includes(tool) });
  if ('allow' in filter) scope.withholdCodeMode();

  const request = { ...role, skills, workspace: role.writes && role.workspace };
  const grant = cellGrant(request, { write: true, shell: true }, agent.workspace, library);
  const cell = openCell(parts, scope, grant);
  if (own.length > 0) addCellTools(scope, cell, own);
  // The cell replaces only files that it knows were read, and a captain reads with Harness's tool.
  if (own.includes('write')) {
    beforeCall(scope, async ({ name, arguments: args }) => {
      const { file_path } = (args ?? {}) as { file_path?: unknown };
      if (name === 'read') await cell.call(name, { file_path, limit: 1 }, new AbortController().signal).catch(() => {});
      return undefined;
    });
  }
  for (const { name, description } of own.includes('skill') ? [] : skills) {
    const folder = grant.mounts.find((mount) => mount.path === `/skills/${name}`)?.real ?? '';
    scope.addSkill({ name, description, content: cell.skill(name) }, folder);
  }
  guardHome(scope, parts.home, grant.mounts, (tool) => own.includes(tool) || parts.calls.isOurs(tool));
  return { grant: { ...grant, tools: own }, admits };
}

function openCell({ home }: Parts<'home'>, scope: Scope, grant: Grant): Cell {
  const cell = new Cell(grant, home);
  scope.onClose(() => void cell.close());
  return cell;
}

function addCellTools(scope: Scope, cell: Cell, names: string[]): void {
  for (const spec of cell.catalog().filter(({ name }) => names.includes(name))) {
    scope.addTool({
      ...spec,
      async execute(args, { agent, signal }) {
        // The mode can be lowered while a role is at work, after its cell was built.
        if (WRITING_TOOLS.includes(spec.name) && agent.modeAbove === 'read-only') {
          throw new Error('the conversation is now read-only');
        }
        return { content: await cell.call(spec.name, args, signal) };
      },
    });
  }
}

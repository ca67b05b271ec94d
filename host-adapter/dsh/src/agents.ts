// Gives each agent that Harness makes its place: a conversation's lead, a member, or an outsider. A run's roles
// get theirs in run/attempt.ts.

import { isMember } from './captain/members.ts';
import { routeTeammate } from './captain/teammates.ts';
import { holdToMode } from './equipment.ts';
import { guardHome } from './guard.ts';
import type { Agent } from './harness/agent.ts';
import { Scope } from './harness/scope.ts';
import { isRole } from './run/attempt.ts';
import type { Parts } from './teamcell.ts';

type Uses = Parts<'calls' | 'harness' | 'home' | 'leads' | 'members' | 'routers' | 'runs' | 'store'>;

export class Agents {
  readonly #parts: Uses;
  readonly #scopes = new Map<Agent, Scope>();

  constructor(parts: Uses) {
    this.#parts = parts;
  }

  adopt(agent: Agent): void {
    const scope = new Scope(agent);
    this.#scopes.set(agent, scope);
    scope.setUp(() => {
      if (isMember(agent)) this.#parts.members.seat(scope);
      else if (isRole(agent)) scope.refuse('this is a role of a run, which alone can go on with it; resume the run');
      else if (agent.parentId) this.#admitOutsider(scope);
      else this.#parts.leads.follow(scope);
    });
  }

  forget(agent: Agent): void {
    this.#scopes.get(agent)?.close();
    this.#scopes.delete(agent);
  }

  /** A captain or member that went on with its turn would do so without its policy. */
  forgetAll(): void {
    for (const agent of this.#scopes.keys()) {
      if (this.#isOfTeam(agent)) agent.interrupt('teamcell is being unloaded');
      this.forget(agent);
    }
  }

  #isOfTeam(agent: Agent): boolean {
    const { leads, runs } = this.#parts;
    return isMember(agent) || leads.isCaptain(agent) || runs.roleOf(agent) !== undefined;
  }

  /** A subagent that Harness or another plugin started. */
  #admitOutsider(scope: Scope): void {
    const { calls, harness, home } = this.#parts;
    calls.offerWithoutHome(scope);
    if (harness.teams.nameOf(scope.agent)) routeTeammate(this.#parts, scope);
    if (!scope.agent.forebears.some((agent) => this.#isOfTeam(agent))) return;
    guardHome(scope, home, [], (tool) => calls.isOurs(tool));
    holdToMode(scope, scope.agent.mode);
  }
}

// The agents that people talk to. One whose conversation has selected a team is that team's captain.

import type { Seat } from '../documents.ts';
import type { Agent } from '../harness/agent.ts';
import { beforeTurn } from '../harness/loop.ts';
import { Scope } from '../harness/scope.ts';
import { outfitCaptain } from '../outfit.ts';
import { Footprint } from '../sandbox/footprint.ts';
import { messageOf, Problem } from '../sandbox/problem.ts';
import type { Teamcell } from '../teamcell.ts';
import { addressByName } from './messages.ts';

/** Offered to captains alone, so Harness's log remembers who was one even when the home cannot be read. */
const CAPTAIN_TOOL = 'spawn_team_member';

interface Lead {
  /** What the lead has now. It is replaced whole when `key` changes. */
  outfit: Scope;
  key?: string;
  isCaptain: boolean;
  /** Child ids, by instance name. */
  members: Map<string, string>;
  /** All that the component's last answer rests on. A turn that finds it unchanged needs no new one, and no lock. */
  basis?: { files: Footprint; terms: string; atWork: string };
}

export class Leads {
  readonly #teamcell: Teamcell;
  readonly #leads = new Map<string, Lead>();

  constructor(teamcell: Teamcell) {
    this.#teamcell = teamcell;
  }

  /** The id of the conversation's team. */
  selected(conversation: string): string | undefined {
    return this.#teamcell.store.read((guest) => guest.presets.selected(conversation));
  }

  isCaptain(agent: Agent): boolean {
    return this.#leads.get(agent.id)?.isCaptain ?? false;
  }

  /** Selects a team, or none. It applies from the lead's next turn at which no member is at work. */
  async select(conversation: string, team: string | undefined): Promise<void> {
    const { store } = this.#teamcell;
    await store.locked(() => {
      const choose = (team: string | undefined) => store.read((guest) => guest.presets.select(conversation, team));
      const before = this.selected(conversation);
      choose(team);
      const lead = this.#leads.get(conversation);
      try {
        if (lead && !lead.outfit.agent.isRunning) this.#takeUp(lead);
      } catch (error) {
        // Whatever is broken, a team can be left. One that cannot be taken up would leave the lead unable to answer.
        if (!team) return;
        choose(before);
        throw error;
      }
    });
  }

  /** Forgets the conversation's team, members and task board, even if their records are damaged. */
  async dismiss(conversation: string): Promise<void> {
    await this.#teamcell.store.write((guest) => {
      guest.presets.select(conversation, undefined);
      guest.captain.dismiss(conversation);
    });
  }

  /** Hears that a call, which touched `files`, has just stored a seat. That changes nothing of the lead's own. */
  addMember({ conversation, name, child }: Seat & { child: string }, files: Footprint): void {
    const lead = this.#leads.get(conversation);
    lead?.members.set(name, child);
    lead?.basis?.files.overlook(files);
  }

  follow(scope: Scope): void {
    const { agent } = scope;
    const lead: Lead = { outfit: new Scope(agent), isCaptain: agent.wasOffered(CAPTAIN_TOOL), members: new Map() };
    this.#leads.set(agent.id, lead);
    // While the person types, so that the first request need not wait. The turn itself reports any fault.
    const early = setImmediate(() => {
      const takeUp = () => {
        if (this.#leads.get(agent.id) === lead && !agent.isRunning) this.#takeUp(lead);
      };
      if (!lead.basis) this.#teamcell.store.locked(takeUp).catch(() => {});
    });
    scope.onClose(() => {
      clearImmediate(early);
      lead.outfit.close();
      this.#leads.delete(agent.id);
    });
    beforeTurn(scope, () => {
      if (this.#isCurrent(lead)) return undefined;
      let done = false;
      const takeUp = () => {
        this.#takeUp(lead);
        done = true;
      };
      const taking = this.#teamcell.store.locked(takeUp).catch((error) => this.#fail(lead, error));
      return done ? undefined : taking;
    });
  }

  #isCurrent(lead: Lead): boolean {
    const { basis } = lead;
    try {
      if (!basis?.files.isCurrent || basis.terms !== this.#terms(lead)) return false;
      // Members at work only hold a change back, and an answer that was given without any held back none.
      return basis.atWork === '' || basis.atWork === this.#atWork(lead);
    } catch {
      return false;
    }
  }

  /** Of a lead without a team, only its tools matter. */
  #terms({ isCaptain, outfit: { agent } }: Lead): string {
    return JSON.stringify(isCaptain ? this.#teamcell.terms(agent) : this.#teamcell.harness.presetTools(agent));
  }

  #atWork(lead: Lead): string {
    const running = this.#teamcell.members.running();
    return [...lead.members.values()].filter((child) => running.includes(child)).join();
  }

  /** The caller holds the home's lock. */
  #takeUp(lead: Lead): void {
    const { calls, harness, store } = this.#teamcell;
    const { outfit } = lead;
    const files = new Footprint();
    lead.basis = undefined;
    const caller = JSON.stringify(calls.caller(outfit.agent));
    const { seat, members, warnings } = JSON.parse(store.read((guest) => guest.captain.lead(caller), files));
    lead.members = new Map(members.map(({ name, child }: Seat) => [name, child]));
    const key = JSON.stringify([seat, warnings, harness.presetTools(outfit.agent)]);
    if (key !== lead.key) {
      for (const warning of warnings) this.#teamcell.warn(warning);
      outfit.close();
      lead.key = undefined;
      lead.isCaptain = seat !== undefined;
      if (seat) {
        outfitCaptain(this.#teamcell, outfit, seat);
        addressByName(harness, outfit, (name) => lead.members.get(name) ?? name);
      }
      calls.offer(outfit);
      lead.key = key;
    }
    lead.basis = { files, terms: this.#terms(lead), atWork: this.#atWork(lead) };
  }

  /** A conversation that is known to have no team goes on without the home. Any other would gain tools by it. */
  #fail(lead: Lead, error: unknown): void {
    const { outfit } = lead;
    outfit.close();
    lead.key = undefined;
    lead.basis = undefined;
    this.#teamcell.warn(messageOf(error));
    if (this.#mayHaveTeam(lead)) {
      outfit.refuse(`${messageOf(error)}. Mend that, or leave the team with /team off or /team reset.`);
    } else {
      lead.isCaptain = false;
      this.#teamcell.calls.offerWithoutHome(outfit);
    }
  }

  #mayHaveTeam({ isCaptain, outfit }: Lead): boolean {
    try {
      return this.selected(outfit.agent.id) !== undefined;
    } catch (error) {
      return isCaptain || !(error instanceof Problem && error.code === 'broken-home');
    }
  }
}

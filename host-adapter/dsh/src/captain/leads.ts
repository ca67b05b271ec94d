// The agents that people talk to. One whose conversation has selected a team is that team's captain.

import type { Lead as Led, Seat, TeamName } from '#contract';
import { decode } from '../documents.ts';
import { type Captaincy, equipCaptain } from '../equipment.ts';
import { requireFeature } from '../features.ts';
import type { Agent } from '../harness/agent.ts';
import { beforeTurn } from '../harness/loop.ts';
import { Scope } from '../harness/scope.ts';
import { SEND_MESSAGE } from '../harness/tool-names.ts';
import { warn } from '../log.ts';
import { Footprint } from '../sandbox/footprint.ts';
import { messageOf, Problem } from '../sandbox/problem.ts';
import { inProject } from '../sandbox/project.ts';
import type { Parts } from '../teamcell.ts';
import { addressByName } from './messages.ts';
import { countTurns } from './routers.ts';

/** Offered to captains alone, so Harness's log remembers who was one even when the home cannot be read. */
const CAPTAIN_TOOL = 'spawn_team_member';

interface Lead {
  /** What the lead has now. It is replaced whole when `key` changes. */
  given: Scope;
  key?: string;
  isCaptain: boolean;
  captaincy?: Captaincy;
  /** The team that it captains now, which can lag behind the selection. */
  team?: TeamName;
  /** What the component said as it last took up the team. */
  warnings: string[];
  /** Child ids, by instance name. */
  members: Map<string, string>;
  /** All that the component's last answer rests on. A turn that finds it unchanged needs no new one, and no lock. */
  basis?: { files: Footprint; terms: string; atWork: string };
}

type Uses = Parts<'calls' | 'harness' | 'home' | 'members' | 'routers' | 'store' | 'terms'>;

export class Leads {
  readonly #parts: Uses;
  readonly #leads = new Map<string, Lead>();
  readonly #since = Date.now();
  /** The branches that have been given their team. */
  readonly #branches = new Set<string>();

  constructor(parts: Uses) {
    this.#parts = parts;
  }

  /** The id of the conversation's team. */
  selected(conversation: string): string | undefined {
    return this.#parts.store.read((guest) => guest.presets.selected(conversation));
  }

  isCaptain(agent: Agent): boolean {
    return this.#leads.get(agent.id)?.isCaptain ?? false;
  }

  /** What the conversation's captain has for its next request, if it has a captain. */
  async captaincy({ id, isRunning }: Agent): Promise<Captaincy | undefined> {
    const lead = this.#leads.get(id);
    if (lead && !isRunning) await this.#parts.store.locked(() => this.#takeUp(lead));
    return lead?.captaincy;
  }

  /** The name of the team that a conversation still captains although it has left it, because an agent is at work. */
  async lingering(conversation: string): Promise<string | undefined> {
    const lead = this.#leads.get(conversation);
    const lags = () => lead?.team !== undefined && lead.team.id !== this.selected(conversation);
    if (lead && lags()) await this.captaincy(lead.given.agent);
    return lags() ? lead?.team?.name : undefined;
  }

  /** As `dismiss`, unless that would take their skills from agents at work. */
  async release(conversation: string): Promise<void> {
    const lead = this.#leads.get(conversation);
    if (lead && (lead.given.agent.isRunning || this.#atWork(lead)))
      throw new Problem('refused', 'at-work', 'that conversation is at work');
    await this.dismiss(conversation);
  }

  /** Settles once a branch that has just been made has its team. */
  async settled(conversation: string): Promise<void> {
    const agent = await this.#parts.harness.conversation(conversation);
    if (agent?.branchedFrom) await this.#parts.store.locked(() => this.#inherit(agent));
  }

  /** A new branch starts with the team of its original. The caller holds the home's lock. */
  #inherit({ id, branchedFrom, createdAt }: Agent): void {
    if (!branchedFrom || createdAt < this.#since || this.#branches.has(id)) return;
    const team = this.selected(id) ?? this.selected(branchedFrom);
    this.#parts.store.read(({ presets }) => presets.select(id, team));
    this.#branches.add(id);
  }

  /** Selects a team, or none, and returns its warnings. It applies from the next turn at which no member is at work. */
  select(conversation: string, team: string | undefined, workspace?: string): Promise<string[]> {
    const { harness, store } = this.#parts;
    return store.locked(() => {
      if (team) requireFeature(harness, 'captain');
      const choose = (team: string | undefined) =>
        store.read(inProject(workspace, (guest) => guest.presets.select(conversation, team)));
      const before = this.selected(conversation);
      choose(team);
      const lead = this.#leads.get(conversation);
      try {
        if (!lead || lead.given.agent.isRunning) return [];
        this.#takeUp(lead);
        return lead.warnings;
      } catch (error) {
        // Whatever is broken, a team can be left. One that cannot be taken up would leave the lead unable to answer.
        if (!team) return [];
        choose(before);
        throw error;
      }
    });
  }

  /** Forgets the conversation's team, members, task board and account, even if their records are damaged. */
  async dismiss(conversation: string): Promise<void> {
    await this.#parts.store.write((guest) => {
      guest.presets.select(conversation, undefined);
      guest.captain.dismiss(conversation);
    });
  }

  /** Hears that a call, which touched `files`, has just stored a seat. That changes nothing of the lead's own. */
  addMember({ conversation, name, child }: Seat, files: Footprint): void {
    const lead = this.#leads.get(conversation);
    if (child) lead?.members.set(name, child);
    lead?.basis?.files.overlook(files);
  }

  follow(scope: Scope): void {
    const { agent } = scope;
    const isCaptain = agent.wasOffered(CAPTAIN_TOOL);
    const lead: Lead = { given: new Scope(agent), isCaptain, warnings: [], members: new Map() };
    this.#leads.set(agent.id, lead);
    // While the person types, so that the first request need not wait. The turn itself reports any fault.
    const early = setImmediate(() => {
      const takeUp = () => {
        if (this.#leads.get(agent.id) === lead && !agent.isRunning) this.#takeUp(lead);
      };
      if (!lead.basis) this.#parts.store.locked(takeUp).catch(() => {});
    });
    scope.onClose(() => {
      clearImmediate(early);
      lead.given.close();
      this.#leads.delete(agent.id);
    });
    beforeTurn(scope, () => {
      if (this.#isCurrent(lead)) return undefined;
      let done = false;
      const takeUp = () => {
        this.#takeUp(lead);
        done = true;
      };
      const taking = this.#parts.store.locked(takeUp).catch((error) => this.#fail(lead, error));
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
  #terms({ isCaptain, given: { agent } }: Lead): string {
    return JSON.stringify(isCaptain ? this.#parts.terms.of(agent) : agent.hostTools);
  }

  #atWork(lead: Lead): string {
    const running = this.#parts.members.running();
    return [...lead.members.values()].filter((child) => running.includes(child)).join();
  }

  /** The caller holds the home's lock. */
  #takeUp(lead: Lead): void {
    const { calls, store } = this.#parts;
    const { given } = lead;
    this.#inherit(given.agent);
    const files = new Footprint();
    lead.basis = undefined;
    const caller = calls.caller(given.agent);
    // A captain has it from us, if not from its preset.
    const { hostTools } = caller.terms;
    if (!hostTools.some(({ name }) => name === SEND_MESSAGE)) hostTools.push({ name: SEND_MESSAGE });
    const answer = store.read((guest) => guest.captain.lead(JSON.stringify(caller)), files);
    const { seat, members, warnings } = decode<Led>(answer);
    lead.members = new Map(members.map(({ name, child }) => [name, child]));
    lead.warnings = warnings;
    lead.team = seat?.team;
    const key = JSON.stringify([seat, warnings, given.agent.hostTools, caller.can]);
    if (key !== lead.key) {
      for (const warning of warnings) warn(warning);
      given.close();
      lead.key = undefined;
      lead.isCaptain = seat !== undefined;
      if (seat) this.#seat(lead, seat);
      calls.offer(given);
      lead.key = key;
    }
    lead.basis = { files, terms: this.#terms(lead), atWork: this.#atWork(lead) };
  }

  #seat(lead: Lead, seat: Seat): void {
    const { harness, members, routers } = this.#parts;
    const { given } = lead;
    requireFeature(harness, 'captain');
    lead.captaincy = equipCaptain(this.#parts, given, seat);
    given.onClose(() => {
      lead.captaincy = undefined;
    });
    addressByName(harness, given, (name) => lead.members.get(name) ?? name);
    members.holdToLimits(given, seat);
    const turns = countTurns(given);
    given.guardRequests(() => {
      const order = routers.report(seat, { type: 'request', turns: turns() });
      return order.type === 'stop' ? order.message : undefined;
    });
  }

  /** A conversation that is known to have no team goes on without the home. Any other would gain tools by it. */
  #fail(lead: Lead, error: unknown): void {
    const { given } = lead;
    given.close();
    lead.key = undefined;
    lead.basis = undefined;
    warn(messageOf(error));
    if (this.#mayHaveTeam(lead)) {
      given.refuse(`${messageOf(error)}. Mend that, or leave the team with /team off or /team reset.`);
    } else {
      lead.isCaptain = false;
      this.#parts.calls.offerWithoutHome(given);
    }
  }

  #mayHaveTeam({ isCaptain, given }: Lead): boolean {
    try {
      return this.selected(given.agent.id) !== undefined;
    } catch (error) {
      return isCaptain || !(error instanceof Problem && error.code === 'broken-home');
    }
  }
}

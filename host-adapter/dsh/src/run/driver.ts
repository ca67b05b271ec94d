import { basename } from 'node:path';
import type { Check, Command, Effect, Event, Order, Overrides, RunStatus, Spec, Start, Task, View } from '#contract';
import { decode } from '../documents.ts';
import { type Agent, lowest } from '../harness/agent.ts';
import { runCommand } from '../harness/shell.ts';
import { tell } from '../log.ts';
import { drain } from '../sandbox/inbox.ts';
import type { Journal } from '../sandbox/journal.ts';
import type { OwnManifest } from '../sandbox/manifest.ts';
import { messageOf, Problem } from '../sandbox/problem.ts';
import { perform } from '../sandbox/recorder.ts';
import type { Parts } from '../teamcell.ts';
import { attempt } from './attempt.ts';
import { Coordinator, type Step } from './coordinator.ts';

/** Who a run is driven for. */
export interface Origin {
  /** Roles are this agent's subagents. */
  parent: Agent;
  /** Their subagent provider. */
  transport: string;
  /** The tool call whose card shows the run. */
  call?: string;
  /** Puts a question to a person. Without an answer, the run waits for one on its board. */
  ask?(question: string, signal: AbortSignal): Promise<boolean | undefined>;
}

export interface OpenRun {
  folder: string;
  journal: Journal;
  coordinator: Coordinator;
  spec: Spec;
  manifest: OwnManifest;
}

const INBOX_MS = 200;
const STOP: Order = { type: 'stop' };
const STUCK = ['a working route', 'a resume', 'a larger budget'];

type Uses = Parts<'calls' | 'harness' | 'home' | 'overrides' | 'runs'>;

/** Drives one run: journals each of the coordinator's steps, and only then does what it says. */
export class Driver {
  readonly id: string;
  readonly spec: Spec;
  readonly manifest: OwnManifest;
  readonly origin: Origin;
  /** Settles once no role is left and the run's lock is free. It rejects if the journal could not be kept. */
  readonly ended: Promise<{ view: View; text: string }>;
  coordinator: Coordinator;
  status: RunStatus = 'running';
  readonly #parts: Uses;
  readonly #folder: string;
  readonly #journal: Journal;
  /** Roles at work and open questions, each with the means to stop it. */
  readonly #work = new Map<string, { stop: AbortController; done: Promise<void> }>();
  readonly #over = Promise.withResolvers<void>();
  /** Steps take effect in order, each after its records are on disk. */
  #acted: Promise<void> = Promise.resolve();
  readonly #due: (() => void)[] = [];
  #overrides: string | undefined;
  #tasks = 0;

  constructor(parts: Uses, { folder, journal, coordinator, spec, manifest }: OpenRun, origin: Origin, first: Step) {
    this.#parts = parts;
    this.#folder = folder;
    this.#journal = journal;
    this.id = basename(folder);
    this.coordinator = coordinator;
    this.spec = spec;
    this.manifest = manifest;
    this.origin = origin;
    const listening = setInterval(() => drain(folder, (words) => this.command(words)), INBOX_MS).unref();
    this.ended = this.#over.promise
      .finally(() => clearInterval(listening))
      .finally(() => this.#windUp())
      .then(() => ({ view: this.coordinator.view(), text: this.coordinator.text() }));
    void this.#commit(first);
  }

  /** Passes on an event of one attempt. It never rejects: a run that cannot go on answers `stop`. */
  report(start: Start, event: Event): Promise<Order> {
    this.#catchUp();
    return this.#report(start, event);
  }

  /**
   * The same, once Harness is waiting for its own log, where the work costs the role no time. The event still comes
   * before any later one, of any role.
   */
  reportSoon(start: Start, event: Event): Promise<Order> {
    setImmediate(() => this.#catchUp());
    return new Promise((resolve) => this.#due.push(() => resolve(this.#report(start, event))));
  }

  #catchUp(): void {
    for (const report of this.#due.splice(0)) report();
  }

  async #report({ role, attempt }: Start, event: Event): Promise<Order> {
    if (this.status !== 'running') return STOP;
    try {
      if (event.type === 'request') this.#refreshOverrides();
      return await this.#commit(this.#call(() => this.coordinator.report(role, attempt, event)));
    } catch (error) {
      return this.#abandon(error);
    }
  }

  /** Throws the coordinator's problem, if it refuses. */
  command(command: Command): void {
    this.#catchUp();
    if (this.status !== 'running') return;
    this.#refreshOverrides();
    const step = this.#call(() => this.coordinator.command(command));
    // The question may be open on the call's card while the board answers it.
    const subject = 'subject' in command ? command.subject : command.type === 'cancel' && command.role;
    if (subject) this.#work.get(`? ${subject}`)?.stop.abort();
    void this.#commit(step);
  }

  cancel(): void {
    try {
      this.command({ type: 'cancel' });
    } catch (error) {
      this.#abandon(error);
    }
  }

  #refreshOverrides(): void {
    const overrides = this.#parts.overrides.of(this.spec.team.id);
    if (overrides === this.#overrides) return;
    this.#call(() => this.coordinator.command({ ...decode<Overrides>(overrides), type: 'overrides' }));
    this.#overrides = overrides;
  }

  /** A call that trapped left nothing in the journal, so it is made again on a coordinator rebuilt from it. */
  #call(call: () => Step): Step {
    try {
      return call();
    } catch (error) {
      if (!this.coordinator.dead) throw error;
      [this.coordinator] = Coordinator.replay(this.#folder);
      if (this.#overrides) this.coordinator.command({ ...decode<Overrides>(this.#overrides), type: 'overrides' });
      return call();
    }
  }

  async #commit(step: Step): Promise<Order> {
    const order: Order = JSON.parse(step.order ?? '{"type":"go"}');
    const effects: Effect[] = step.effects.map((effect) => JSON.parse(effect));
    try {
      this.#journal.append(step.records);
      tell(step.notes);
      if (effects.length > 0 || order.type !== 'go') await this.#syncThen(effects);
      else this.#syncSoon();
      return order;
    } catch (error) {
      return this.#abandon(error);
    }
  }

  #syncThen(effects: Effect[]): Promise<void> {
    this.#acted = this.#acted.then(async () => {
      await this.#journal.sync();
      for (const effect of this.status === 'running' ? effects : []) this.#act(effect);
    });
    return this.#acted;
  }

  /** Nothing waits for these records yet. Synced while Harness syncs its own log, they cost the next request no time. */
  #syncSoon(): void {
    setImmediate(() => {
      if (this.status === 'running') this.#syncThen([]).catch((error) => this.#abandon(error));
    });
  }

  #act(effect: Effect): void {
    switch (effect.type) {
      case 'start':
        this.#begin(`${effect.attempt} ${effect.role}`, (signal) => attempt(this.#parts, this, effect, signal));
        break;
      case 'stop':
        this.#work.get(`${effect.attempt} ${effect.role}`)?.stop.abort();
        break;
      case 'ask':
        this.#begin(`? ${effect.subject}`, async (signal) => {
          const allowed = await this.origin.ask?.(effect.question, signal).catch(() => undefined);
          const type = allowed === undefined ? 'defer' : allowed ? 'approve' : 'reject';
          if (!signal.aborted) this.command({ type, subject: effect.subject });
        });
        this.#pauseIfStuck();
        break;
      case 'question':
        // It is answered on the board, by a command or through the lead.
        queueMicrotask(() => this.command({ type: 'answer', role: effect.role, text: null }));
        break;
      case 'check':
        this.#begin(`${effect.attempt} ${effect.role}`, (signal) => this.#check(effect, signal));
        break;
      case 'task':
        this.#begin(`task ${++this.#tasks}`, () => this.#perform(effect));
        break;
      case 'end':
        this.status = effect.status;
        this.#over.resolve();
    }
  }

  async #check({ role, attempt, grant, command, item }: Check, signal: AbortSignal): Promise<void> {
    const { parent } = this.origin;
    const { mounts = [] } = this.manifest.instances.find((held) => 'name' in held && held.name === grant) ?? {};
    const mode = mounts.some(({ access }) => access === 'write') ? lowest(parent.mode, parent.modeAbove) : 'read-only';
    const env = typeof item === 'string' ? { TEAMCELL_ITEM: item.replaceAll('\0', '') } : undefined;
    const result = await runCommand(parent, mode, command, signal, env).then(
      ({ passed, output }) => ({ status: passed ? 'passed' : 'failed', output }) as const,
      (error) => ({ status: 'not-run', output: messageOf(error) }) as const,
    );
    if (!signal.aborted) this.command({ type: 'checked', role, attempt, ...result });
  }

  async #perform(task: Task): Promise<void> {
    await Promise.all([...this.#work.values()].filter(({ stop }) => stop.signal.aborted).map(({ done }) => done));
    this.command({ ...(await perform(this.#parts.home, this.spec.cwd, task)), type: 'done' });
  }

  /** A check takes the key of its attempt, which may still be winding up. */
  #begin(key: string, work: (signal: AbortSignal) => Promise<void>): void {
    const stop = new AbortController();
    const own = work(stop.signal).catch((error) => void this.#abandon(error));
    const done = Promise.all([own, this.#work.get(key)?.done]).then(() => {
      if (this.#work.get(key)?.stop === stop) this.#work.delete(key);
      this.#pauseIfStuck();
    });
    this.#work.set(key, { stop, done });
  }

  /** An open prompt keeps a run going, and would hide that its other roles need a resume. The board still takes the answer. */
  #pauseIfStuck(): void {
    queueMicrotask(() => {
      const open = [...this.#work.keys()];
      if (this.status !== 'running' || open.length === 0 || !open.every((key) => key.startsWith('? '))) return;
      try {
        const { roles, approvals = [] } = this.coordinator.view({ brief: true });
        if (roles.flatMap((role) => role.instances ?? role).some(({ waitsFor }) => STUCK.includes(waitsFor ?? '')))
          for (const subject of approvals) this.command({ type: 'defer', subject });
      } catch (error) {
        this.#abandon(error);
      }
    });
  }

  /** Stops without another record. What the journal holds can be resumed. */
  #abandon(error: unknown): Order {
    if (this.status === 'running') this.status = 'failed';
    const message = `run ${this.id} had to stop: ${messageOf(error)}. It can be resumed from its journal`;
    this.#over.reject(new Problem('refused', 'run-stopped', message));
    return STOP;
  }

  async #windUp(): Promise<void> {
    const work = [...this.#work.values()];
    for (const { stop } of work) stop.abort();
    await Promise.allSettled([this.#acted, ...work.map(({ done }) => done)]);
    this.#journal.close();
    this.coordinator.live = false;
  }
}

import { rmSync } from 'node:fs';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type {
  Command,
  Event,
  Overrides,
  Resume,
  Route,
  RoutedTeam,
  RunFacts,
  RunSummary,
  Spec,
  View,
  ViewOptions,
} from '#contract';
import { decode, encode, featuresAt } from '../documents.ts';
import { requireFeature } from '../features.ts';
import type { Agent } from '../harness/agent.ts';
import { warn } from '../log.ts';
import { checkRoute, checkRoutes, manifestOf } from '../reach.ts';
import type { Words } from '../sandbox/inbox.ts';
import { createRun, findRun, isDriven, Journal, readHead, runIds } from '../sandbox/journal.ts';
import { messageOf, Problem } from '../sandbox/problem.ts';
import type { Parts } from '../teamcell.ts';
import { atRest, tend } from './changes.ts';
import { Coordinator, type Step } from './coordinator.ts';
import { Driver, type OpenRun, type Origin } from './driver.ts';
import { Origins, type Source } from './origins.ts';
import { Readers } from './readers.ts';
import { summaryOf } from './summary.ts';
import { logOf, sendAcross } from './talk.ts';

/** How often to look at a run that another process drives. */
const WATCH_MS = 500;

const isOf = (source: Source, id: string) => source.conversation === id || source.earlier.includes(id);

/** The role that an agent plays, and its line to that role's run. */
interface Part {
  spec: Spec;
  name: string;
  report(event: Event): Promise<unknown>;
}

type Uses = Parts<'calls' | 'config' | 'harness' | 'home' | 'overrides' | 'runs' | 'store' | 'terms'>;

/** The home's runs, for the tools, the commands and the board. Every method throws a `Problem`. */
export class Runs {
  readonly #parts: Uses;
  readonly #live = new Map<string, Driver>();
  readonly #roles = new WeakMap<Agent, Part>();
  readonly #readers = new Readers();
  readonly #origins: Origins;

  constructor(parts: Uses) {
    this.#parts = parts;
    this.#origins = new Origins(parts.home);
  }

  /** The board: live if this process drives the run, and otherwise replayed from its journal. */
  view(id: string, options?: ViewOptions): View {
    return this.open(id).view(options);
  }

  summary(id: string): RunSummary {
    return summaryOf(findRun(this.#parts.home, id), () => this.open(id).summary());
  }

  text(id: string): string {
    return this.open(id).text();
  }

  /** `last` is the newest run in the workspace that no role started. */
  find(typed: string, workspace: string): string {
    if (typed !== 'last') return typed;
    const isOwn = (id: string) => {
      try {
        const run = this.summary(id);
        return run.workspace === workspace && !run.isDelegated ? [run] : [];
      } catch {
        return [];
      }
    };
    const [last] = runIds(this.#parts.home)
      .flatMap(isOwn)
      .sort((a, b) => b.startedAt - a.startedAt);
    if (!last) throw new Problem('invalid', 'unknown-run', 'no run has worked in this workspace');
    return last.run;
  }

  log(id: string, role?: string): string {
    return logOf(findRun(this.#parts.home, id), role || undefined);
  }

  /** Gives words to a run that is going, whoever drives it. */
  async send(id: string, words: Words): Promise<void> {
    const driver = await this.#driver(id);
    return driver ? driver.command(words) : sendAcross(findRun(this.#parts.home, id), words);
  }

  /** A person's words for a role. They answer its question, if it has one, and a run that has paused for that goes on. */
  async tell(id: string, role: string, text: string, parent?: Agent): Promise<void> {
    const { status, questions = [] } = this.view(id, { brief: true });
    if (!questions.some((question) => question.role === role))
      return this.send(id, { type: 'say', role, text, id: '' });
    if (status === 'running') return this.send(id, { type: 'answer', role, text });
    await this.proceed(id, { answers: { [role]: text } }, parent);
  }

  /** The run that a tool call started or resumed. Providers reuse call ids, so name the conversation where known. */
  ofCall(call: string, conversation?: string): string | undefined {
    return this.#origins.find(
      (source) => source.calls.includes(call) && (conversation === undefined || isOf(source, conversation)),
    )[0];
  }

  /** The newest first. */
  ofConversation(conversation: string): string[] {
    return this.#origins.find((source) => isOf(source, conversation));
  }

  /** A person's answer to something that waits for approval. A run that has paused for it goes on. */
  async answer(id: string, subject: string, answer: 'approve' | 'reject', reason = '', parent?: Agent): Promise<void> {
    const driver = await this.#driver(id);
    const { status, approvals = [], roles } = this.view(id, { brief: true });
    const meant = subject === 'plan' && !roles.some(({ name }) => name === subject) ? '@plan' : subject;
    if (!approvals.includes(meant)) {
      const canWait =
        meant === '@plan' ||
        this.open(id)
          .snapshot()
          .spec.roles.some((it) => it.name === meant && it.approval);
      const message = `run ${id} is ${status}, and ${subject} waits for no answer; nothing was done`;
      throw canWait ? new Problem('refused', 'not-waiting', message) : new Problem('invalid', 'unknown-role', message);
    }
    if (driver) return driver.command({ type: answer, subject, reason });
    await this.proceed(id, { [answer]: [subject], reasons: reason ? { [subject]: reason } : {} }, parent);
  }

  /** Resumes a run at a person's word, in the background of `parent` or else of the conversation that began it. */
  async proceed(id: string, terms: Partial<Resume> = {}, parent?: Agent): Promise<Driver> {
    const { config, harness, home } = this.#parts;
    findRun(home, id);
    const conversation = this.#origins.of(id)?.conversation;
    const owner = parent ?? (conversation ? await harness.conversation(conversation) : undefined);
    if (!owner) throw new Problem('refused', 'no-conversation', `resume run ${id} with /team resume in a conversation`);
    const driver = await this.resume(id, terms, { parent: owner, transport: config.provider });
    this.announce(driver, async () => (await driver.ended).text);
    return driver;
  }

  /** Cancels one role, or else the run. For a run, it settles when every role has stopped. */
  async cancel(id: string, role?: string): Promise<{ view: View; text: string }> {
    const driver = await this.#driver(id);
    driver?.command({ type: 'cancel', role });
    if (!driver && isDriven(findRun(this.#parts.home, id))) {
      throw new Problem('refused', 'run-busy', `run ${id} is being driven by another process; stop it there`);
    }
    if (!driver && role) throw new Problem('refused', 'not-running', `run ${id} is not running`);
    if (!driver && this.view(id, { brief: true }).status === 'paused') {
      await tend(this.#parts.home, id);
      await this.#instruct(id, { type: 'abandon' });
    }
    return driver && !role ? driver.ended : { view: this.view(id), text: this.text(id) };
  }

  /**
   * Chooses the route of one role or of all, or undoes that: for the rest of this run, or for all the team's runs. It
   * applies from each role's next request, and starts a role that waits for a route.
   */
  async switchModel(
    id: string,
    role: string | undefined,
    typed: Route | undefined,
    span: 'run' | 'team',
  ): Promise<void> {
    const { harness, store, terms } = this.#parts;
    const settings = terms.settings();
    const route = typed && (new Map(Object.entries(settings.aliases ?? {})).get(typed.trim()) ?? typed);
    if (route?.includes('/')) await checkRoute(harness, role ?? 'the team', route);
    if (span === 'run') return this.#instruct(id, { type: 'switch', role, route, settings });

    const documents = [encode<RoutedTeam>({ spec: this.open(id).snapshot().spec }), JSON.stringify(settings)] as const;
    await store.write(({ models }) =>
      route ? models.set(...documents, role ?? '', route) : models.reset(...documents, role),
    );
    // A choice for this run would outrank it. Another process reads the overrides by itself.
    if (this.#live.has(id) || !isDriven(findRun(this.#parts.home, id)))
      await this.#instruct(id, { type: 'switch', role });
  }

  /** The caller holds the home's lock, so that the spec's skills stay until its first record is written. */
  async start(spec: Spec, origin: Origin): Promise<Driver> {
    const manifest = manifestOf(this.#parts, spec, this.#parts.terms.ceiling(origin.parent), true);
    await checkRoutes(this.#parts.harness, manifest);
    const folder = createRun(this.#parts.home);
    try {
      return await this.#drive(folder, origin, (journal) => {
        const [coordinator, step] = Coordinator.start(basename(folder), spec, manifest);
        return [{ folder, journal, coordinator, spec, manifest }, step];
      });
    } catch (error) {
      rmSync(folder, { recursive: true, force: true });
      throw error;
    }
  }

  async resume(id: string, terms: Partial<Resume>, origin: Origin): Promise<Driver> {
    const folder = findRun(this.#parts.home, id);
    requireFeature(this.#parts.harness, 'runs');
    const refuse = (code: string, why: string) => new Problem('refused', code, `run ${id} ${why}`);
    const model =
      terms.model ?? (origin.parent.parentId ? undefined : await this.#parts.harness.nextRoute(origin.parent));
    if (await this.#driver(id)) throw refuse('run-busy', 'is still going');
    return this.#drive(folder, origin, (journal) => {
      const [coordinator, whole] = Coordinator.replay(folder);
      const { spec, manifest: saved } = coordinator.snapshot();
      // The CLI's shell is confined and Harness's is not, so its roles would have more here than they were granted.
      if (saved?.host !== 'harness') throw refuse('other-host', 'was not started in Harness; use `teamcell resume`');
      if (spec.cwd !== origin.parent.workspace) throw refuse('other-workspace', `belongs to the workspace ${spec.cwd}`);
      const manifest = manifestOf(this.#parts, spec, this.#parts.terms.ceiling(origin.parent), true);
      journal.keep(whole);
      coordinator.command({ ...decode<Overrides>(this.#parts.overrides.of(spec.team.id)), type: 'overrides' });
      const settings = this.#parts.terms.settings();
      const first = coordinator.command({
        ...terms,
        type: 'resume',
        model,
        features: featuresAt(manifest.ceiling),
        providers: settings.providers ?? undefined,
        settings,
      });
      return [{ folder, journal, coordinator, spec, manifest }, first];
    });
  }

  /** Lists a run among its parent's background jobs, and returns the job's id. */
  announce(driver: Driver, output: () => Promise<string>): string | undefined {
    // A paused run has done what it could, and its output says how to go on.
    const status = () =>
      driver.status === 'cancelled' ? 'killed' : driver.status === 'failed' ? 'failed' : 'completed';
    const done = output().then(
      (output) => ({ status: status(), output }) as const,
      (error) => ({ status: 'failed', output: messageOf(error) }) as const,
    );
    const label = `${driver.spec.team.name} (run ${driver.id})`;
    return this.#parts.harness.addJob(driver.origin.parent, label, { cancel: () => driver.cancel(), done });
  }

  /** Waits up to `waitMs` for the run to end, and says how it stands. */
  async inspect(id: string, waitMs: number, signal: AbortSignal): Promise<{ spec: Spec; view: View; text: string }> {
    const folder = findRun(this.#parts.home, id);
    for (const deadline = Date.now() + waitMs; Date.now() < deadline && isDriven(folder); ) {
      const pause = sleep(Math.min(WATCH_MS, deadline - Date.now()), undefined, { signal });
      const ended = this.#live.get(id)?.ended.catch(() => {});
      await Promise.race(ended ? [pause, ended] : [pause]);
    }
    const coordinator = this.open(id);
    return { spec: coordinator.snapshot().spec, view: coordinator.view(), text: coordinator.text() };
  }

  /** Every run of the home, from which the component tells which skills are still held. Hold the home's lock. */
  survey(): RunFacts[] {
    return runIds(this.#parts.home).flatMap((run): RunFacts | [] => {
      try {
        return this.summary(run);
      } catch (error) {
        // It cannot be resumed, so it holds nothing.
        if (error instanceof Problem && ['corrupt-journal', 'empty-journal'].includes(error.code)) return [];
        // Another version may resume it, so it holds what its first record names.
        const { spec } = readHead(findRun(this.#parts.home, run));
        if (!Array.isArray(spec?.roles)) throw error;
        return { run, status: 'paused', spec };
      }
    });
  }

  /** Records that an agent plays a role, which is its identity when it calls a tool. */
  cast(agent: Agent, part: Part): void {
    this.#roles.set(agent, part);
  }

  roleOf(agent: Agent): Part | undefined {
    return this.#roles.get(agent);
  }

  /** Cancels the runs of one agent, or all of them. */
  async stop(parent?: Agent): Promise<void> {
    const drivers = [...this.#live.values()].filter((driver) => !parent || driver.origin.parent === parent);
    for (const driver of drivers) driver.cancel();
    await Promise.allSettled(drivers.map((driver) => driver.ended));
  }

  async #instruct(id: string, command: Command): Promise<void> {
    const driver = await this.#driver(id);
    if (driver) driver.command(command);
    else await atRest(findRun(this.#parts.home, id), (take) => take(command));
  }

  /** The run's driver, unless it has ended. One that is winding up is waited for, since it still holds the lock. */
  async #driver(id: string): Promise<Driver | undefined> {
    const driver = this.#live.get(id);
    if (driver?.status === 'running') return driver;
    await driver?.ended.catch(() => {});
    return undefined;
  }

  /** Only to look at. */
  open(id: string): Coordinator {
    return this.#live.get(id)?.coordinator ?? this.#readers.open(findRun(this.#parts.home, id));
  }

  async #drive(folder: string, origin: Origin, begin: (journal: Journal) => [OpenRun, Step]): Promise<Driver> {
    const journal = await Journal.take(folder);
    try {
      const [parts, first] = begin(journal);
      this.#origins.add(basename(folder), origin.parent.id, origin.call);
      const driver = new Driver(this.#parts, parts, origin, first);
      this.#live.set(driver.id, driver);
      void driver.ended
        .then(() => this.summary(driver.id))
        .finally(() => this.#live.delete(driver.id))
        .catch((error) => warn(error.message));
      return driver;
    } catch (error) {
      journal.close();
      throw error;
    }
  }
}

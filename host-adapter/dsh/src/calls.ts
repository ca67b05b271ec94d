// The agent-facing tools. The component has their catalog and their rules; where a call needs a person, a run or an
// agent, its answer says what to do.

import type { Answer, Budget, Caller, Can, Delegation, Who, WorkDone } from '#contract';
import { isMember, newMemberId } from './captain/members.ts';
import { decode, encode, type ToolSpec, toolSpec } from './documents.ts';
import { requireFeature } from './features.ts';
import type { Agent } from './harness/agent.ts';
import type { Scope } from './harness/scope.ts';
import type { Tool, ToolOutput } from './harness/tool.ts';
import { warn } from './log.ts';
import { diffOf } from './run/changes.ts';
import type { Driver, Origin } from './run/driver.ts';
import { Footprint } from './sandbox/footprint.ts';
import { COORDINATOR } from './sandbox/grant.ts';
import { Instance } from './sandbox/instance.ts';
import { messageOf } from './sandbox/problem.ts';
import { isOnPath } from './sandbox/programs.ts';
import { inProject } from './sandbox/project.ts';
import type { Parts } from './teamcell.ts';

export interface Request {
  agent: Agent;
  signal: AbortSignal;
  /** The model's call, on whose card a person can be asked. A command or a plugin has none. */
  id?: string;
  /** Lowers the operator's token budget. */
  budgetTokens?: number;
  /** Hears of the run that the call starts or resumes. */
  onRun?(driver: Driver): void;
}

const ABILITIES = ['ask', 'run', 'background', 'spawn', 'board'] as const satisfies Can[];
/** Begins the names of the task board's tools, ours and Harness's alike. */
const BOARD = 'team_task_';

type Uses = Parts<'config' | 'harness' | 'home' | 'leads' | 'members' | 'runs' | 'store' | 'terms'>;

export class Calls {
  readonly #parts: Uses;
  /** All that any agent could be offered. */
  readonly #all = new Map<string, ToolSpec>();

  constructor(parts: Uses) {
    this.#parts = parts;
  }

  /** Registers every tool with Harness as a whole, so that presets and other plugins' filters treat them as any other. */
  register(): void {
    const can = ABILITIES.filter((ability) => ability !== 'board' || !this.#parts.harness.hasTool(`${BOARD}create`));
    // What is off may only be late, so each agent's own catalog leaves it out.
    for (const spec of this.#catalog({ type: 'host' }, can)) {
      if (this.#parts.harness.hasTool(spec.name)) {
        warn(`another plugin has the tool ${spec.name}; remove the plugins that teamcell replaces`);
        continue;
      }
      this.#all.set(spec.name, spec);
      this.#parts.harness.addTool(this.#tool(spec));
    }
  }

  isOurs(tool: string): boolean {
    return this.#all.has(tool) && !(tool.startsWith(BOARD) && this.#parts.harness.teams.hasBoard);
  }

  /** Narrows those tools to the agent's own catalog. */
  offer(scope: Scope): void {
    const caller = encode<Caller>(this.caller(scope.agent));
    const catalog = inProject(scope.agent.workspace, (guest) => guest.tools.catalog(caller));
    this.#narrow(scope, this.#parts.store.read(catalog).map(toolSpec));
  }

  /** The same for an agent in no team, which must work even if the home is broken. A call then says what is wrong. */
  offerWithoutHome(scope: Scope): void {
    this.#narrow(scope, this.#catalog(this.#who(scope.agent), this.#abilities));
  }

  /** Who is calling, from what Harness and this host know. */
  caller(agent: Agent) {
    const { harness, members } = this.#parts;
    return {
      who: this.#who(agent),
      can: this.#abilities,
      config: this.#config,
      terms: this.#parts.terms.of(agent),
      running: members.running(),
      teammates: harness.teams.names(agent),
    } satisfies Caller;
  }

  async call(name: string, args: unknown, request: Request): Promise<ToolOutput> {
    const { config, harness, home, leads, members, runs, store } = this.#parts;
    const { agent, signal, id } = request;
    if (name === config.toolName) requireFeature(harness, 'runs');
    const origin: Origin = {
      parent: agent,
      call: id,
      transport: name === 'delegate' ? config.subagentProvider : config.provider,
    };
    const ask = async (question: string, signal: AbortSignal) =>
      id ? agent.ask(question, name, id, signal) : undefined;
    const learnt: Caller = { humanTurn: agent.isHumanTurn, newChild: newMemberId() };
    const model = await harness.nextRoute(agent);
    const limits = [config.budgetTokens, request.budgetTokens].filter((tokens) => tokens !== undefined);
    const budget = { tokens: limits.length > 0 ? Math.min(...limits) : undefined, money: config.budgetMoney };
    let surveys = false;
    for (;;) {
      const answer = await store.locked(async () => {
        if (surveys) learnt.runs = runs.survey();
        const known = this.caller(agent);
        const caller = encode<Caller>({
          ...known,
          terms: { ...known.terms, model, budget },
          ...learnt,
        });
        const files = new Footprint();
        const call = inProject(agent.workspace, (guest) => guest.tools.call(caller, name, JSON.stringify(args)));
        const answer: Answer = JSON.parse(store.read(call, files));
        if (answer.type === 'spawn') leads.addMember(answer.seat, files);
        if (answer.type !== 'start') return answer;
        return { ...answer, driver: await runs.start(answer.spec, answer.background ? origin : { ...origin, ask }) };
      }, signal);

      switch (answer.type) {
        case 'result':
          return { content: answer.content, value: answer.value };
        case 'ask':
          learnt.approved = (await ask(answer.question, signal)) === true;
          break;
        case 'send':
          if (answer.command.type !== 'say' && answer.command.type !== 'answer') throw unknown(answer);
          await runs.send(answer.run, answer.command);
          learnt.sent = true;
          break;
        case 'inspect':
          answer.run = runs.find(answer.run, agent.workspace);
          learnt.run = await runs.inspect(answer.run, answer.waitMs, signal);
          if (typeof answer.log === 'string') learnt.run.log = runs.log(answer.run, answer.log);
          if (answer.diff && learnt.run.spec.cwd === agent.workspace)
            learnt.run.diff = await diffOf({ home, runs }, answer.run, answer.diff);
          break;
        case 'survey':
          surveys = true;
          break;
        case 'find':
          learnt.found = answer.executables.filter(isOnPath);
          break;
        case 'start':
          return this.#follow(answer.driver, answer, request);
        case 'resume': {
          if (answer.command.type !== 'resume') throw unknown(answer);
          const driver = await runs.resume(answer.run, answer.command, answer.background ? origin : { ...origin, ask });
          return this.#follow(driver, answer, request);
        }
        case 'cancel':
          return this.#conclude(answer.reply, await runs.cancel(answer.run));
        case 'spawn': {
          const failure = (error: unknown) => ({ error: messageOf(error) });
          return this.#conclude(answer.reply, await members.spawn(agent, answer, signal).then(() => ({}), failure));
        }
        default:
          throw unknown(answer);
      }
    }
  }

  /** Goes on with the run that a role's call had started when the role was stopped, and ends that call. */
  async rejoin({ call, run, reply }: Delegation, budget: Budget, request: Request): Promise<ToolOutput> {
    const { config, runs } = this.#parts;
    const origin = { parent: request.agent, call, transport: config.subagentProvider };
    const driver = await runs.resume(run, { budget }, origin);
    return this.#follow(driver, { background: false, reply }, request);
  }

  async #follow(
    driver: Driver,
    answer: { background: boolean; reply: unknown },
    request: Request,
  ): Promise<ToolOutput> {
    const run = driver.id;
    const cancel = () => driver.cancel();
    const finished = async () => this.#conclude(answer.reply, await driver.ended);
    request.onRun?.(driver);
    if (answer.background) {
      const jobId = this.#parts.runs.announce(driver, async () => (await finished()).content);
      return { ...(await this.#conclude(answer.reply, { run, jobId })), run };
    }
    request.signal.addEventListener('abort', cancel);
    if (request.signal.aborted) cancel();
    try {
      // A role's delegation is part of its run, and pauses it too.
      const role = this.#parts.runs.roleOf(request.agent);
      if (request.id) await role?.report({ type: 'delegating', call: request.id, run, reply: answer.reply });
      const { view } = await driver.ended;
      if (view.status === 'paused') await role?.report({ type: 'pause', reason: view.reason });
      return { ...(await finished()), run };
    } finally {
      request.signal.removeEventListener('abort', cancel);
    }
  }

  async #conclude(reply: unknown, outcome: WorkDone): Promise<ToolOutput> {
    const [known, done] = [JSON.stringify(reply), JSON.stringify(outcome)];
    const { content, value } = decode<Answer & { type: 'result' }>(
      await this.#parts.store.write((guest) => guest.tools.conclude(known, done)),
    );
    return { content, value };
  }

  #who(agent: Agent): Who {
    if (isMember(agent)) return { type: 'member', child: agent.key };
    if (!agent.parentId) return { type: 'lead', conversation: agent.id };
    const role = this.#parts.runs.roleOf(agent);
    if (role) return { type: 'role', spec: role.spec, name: role.name };
    const name = this.#parts.harness.teams.nameOf(agent);
    return name ? { type: 'teammate', conversation: agent.parentId, name } : { type: 'outsider' };
  }

  get #config() {
    const { toolName, templates, enableRunInBackground } = this.#parts.config;
    return { toolName, templates, enableRunInBackground };
  }

  get #abilities(): Can[] {
    const { harness } = this.#parts;
    const runs = harness.lacks('runs').length === 0;
    const spawn = harness.lacks('captain').length === 0;
    const able = { ask: true, run: runs, background: runs, spawn, board: this.isOurs(`${BOARD}create`) };
    return ABILITIES.filter((ability) => able[ability]);
  }

  /** A catalog that needs no home. */
  #catalog(who: Who, can: Can[]): ToolSpec[] {
    const caller = encode<Caller>({ who, can, config: this.#config });
    return Instance.once(COORDINATOR, (guest) => guest.tools.catalog(caller)).map(toolSpec);
  }

  #narrow(scope: Scope, catalog: ToolSpec[]): void {
    const offered = catalog.filter(({ name }) => this.isOurs(name) && scope.agent.has(name));
    scope.withhold((name) => this.#all.has(name) && !offered.some((spec) => spec.name === name));
    for (const spec of offered) {
      if (JSON.stringify(spec) !== JSON.stringify(this.#all.get(spec.name))) scope.addTool(this.#tool(spec));
    }
  }

  #tool(spec: ToolSpec): Tool {
    // The lock orders the calls' changes, and the long ones only wait for other agents.
    const concurrent = [this.#parts.config.toolName, 'delegate'].includes(spec.name);
    return { ...spec, concurrent, execute: (args, call) => this.call(spec.name, args ?? {}, call) };
  }
}

const unknown = (answer: unknown) =>
  new Error(`the component gave an answer that this host does not know: ${JSON.stringify(answer)}`);

// This folder holds every call into Harness, whose APIs change from one release to the next.

import type { Context } from '@deepseek-ai/cordis';
import type { AgentOptions } from '@deepseek-ai/dsh-agent';
import type {} from '@deepseek-ai/dsh-agent-presets';
import type {} from '@deepseek-ai/dsh-commands';
import { resolveDshHome } from '@deepseek-ai/dsh-home-paths';
import type {} from '@deepseek-ai/dsh-host-apiproxy';
import type {} from '@deepseek-ai/dsh-jobs';
import { scopeParentOf } from '@deepseek-ai/dsh-scope';
import type { SessionId } from '@deepseek-ai/dsh-session';
import type {} from '@deepseek-ai/dsh-subagent';
import type { Route } from '../documents.ts';
import { messageOf } from '../sandbox/problem.ts';
import { Agent, lowest, type Mode } from './agent.ts';
import { Errands } from './errands.ts';
import { choiceOf, type ModelChoice, routeOf } from './route.ts';
import { PERSONA } from './scope.ts';
import { definition, type Tool } from './tool.ts';

/** Marks a one-shot child as ours, since Harness picks its id and announces it before `start` returns. */
const TICKET = 'teamcellTicket';

export interface ChildRequest {
  /** The subagent provider, such as `spawn` or `fork`. */
  transport: string;
  parent: Agent;
  label: string;
  prompt: string;
  route: Route | undefined;
  maxDepth: number;
  signal: AbortSignal;
}

export interface Command {
  name: string;
  description: string;
  hint?: string;
  /** Returns the text to show. A rejection is shown as the command's error. */
  run(agent: Agent, input: string): Promise<string>;
}

export interface Job {
  cancel(): void;
  done: Promise<{ status: 'completed' | 'killed' | 'failed'; output: string }>;
}

export class Harness {
  readonly errands: Errands;
  readonly #ctx: Context;
  readonly #tickets = new Map<number, (child: Agent) => void>();
  #lastTicket = 0;

  constructor(ctx: Context) {
    this.#ctx = ctx;
    this.errands = new Errands(ctx);
  }

  /** Calls `adopt` for each agent but the children of `runChild`, before its first request. It must not throw. */
  onAgent(adopt: (agent: Agent) => void): void {
    this.#ctx.on('agent/created', ({ agent }) => {
      const ticket = (agent.options as Record<string, number>)[TICKET] ?? 0;
      (this.#tickets.get(ticket) ?? adopt)(Agent.of(agent));
    });
    for (const agent of this.#ctx.agents.list()) if (!(TICKET in agent.options)) adopt(Agent.of(agent));
  }

  onAgentGone(forget: (agent: Agent) => void): void {
    this.#ctx.on('agent/disposed', ({ agent }) => forget(Agent.of(agent)));
  }

  /** Runs `stop` when Harness exits or reloads the plugin. */
  onStop(stop: () => Promise<void>): void {
    this.#ctx.effect(() => stop);
  }

  provide(name: string, service: object): void {
    this.#ctx.provide(name, service);
  }

  /** The agent with this id, if it is loaded. */
  agent(id: string): Agent | undefined {
    const inner = this.#ctx.agents.get(id as SessionId);
    return inner && Agent.of(inner);
  }

  /** The same, loading a conversation of the web profile as opening it does. */
  async conversation(id: string): Promise<Agent | undefined> {
    if (!this.agent(id)) await this.#askModels(id);
    return this.agent(id);
  }

  /** The route of a conversation's next request. Between turns, the model picker may differ from its last. */
  async nextRoute(agent: Agent): Promise<Route | undefined> {
    const answer = agent.parentId || agent.isRunning ? undefined : (await this.#askModels(agent.id))?.result;
    return answer?.ok ? routeOf(answer.value.current as ModelChoice) : agent.route;
  }

  #askModels(id: string) {
    return this.#ctx.get('apiProxy')?.sessions.models({ rpcId: id as never, payload: { sessionId: id as SessionId } });
  }

  /** The agents above this one that are loaded: its parent first, and its conversation last. */
  forebears({ parentId }: Agent): Agent[] {
    const parent = parentId && this.agent(parentId);
    return parent ? [parent, ...this.forebears(parent)] : [];
  }

  /** The most that the agents above this one may change now. With none above, it is its own mode. */
  modeAbove(agent: Agent): Mode {
    const forebears = this.forebears(agent);
    return forebears.length > 0 ? lowest(...forebears.map(({ mode }) => mode)) : agent.mode;
  }

  /** `$DSH_HOME`. */
  get home(): string {
    return resolveDshHome();
  }

  get providers(): string[] {
    return this.#ctx.llm.listProviders().map(({ id }) => id);
  }

  /** Rejects if Harness lacks the route's provider, model or effort. */
  async checkRoute(route: Route): Promise<void> {
    await this.#ctx.llm.resolveCallConfig(choiceOf(route, this.providers));
  }

  /** The tools of an agent's preset, before any filter of its own. Its children start from the same. */
  presetTools(agent: Agent): string[] {
    return this.#toolsOf(scopeParentOf(agent.inner));
  }

  /** The tools that a new conversation would have. */
  async defaultTools(): Promise<string[]> {
    return this.#toolsOf(await this.#ctx.get('agentPresets')?.standingKeyFor());
  }

  /** `view` is private. The public `schemas` copies every schema, which takes 3 ms, and each turn asks. */
  #toolsOf(scope: object | undefined): string[] {
    const tools = this.#ctx.tools as unknown as { view(scope?: object): { visible: Map<string, unknown> } };
    return [...tools.view(scope).visible.keys()].filter((name) => name !== 'run_code');
  }

  hasTool(name: string): boolean {
    return this.#ctx.tools.get(name) !== undefined;
  }

  /** Registers a tool for all agents, whatever their preset. */
  addTool(tool: Tool): void {
    this.#ctx.tools.register(definition(tool));
  }

  addCommand({ name, description, hint, run }: Command): void {
    this.#ctx.inject(['commands'], (ctx) => {
      ctx.commands.register({
        name,
        description,
        ...(hint && { input: { hint } }),
        handler: ({ agent, rawInput }) =>
          run(Agent.of(agent), rawInput.trim()).then(
            (text) => ({ kind: 'success', text }),
            (error) => ({ kind: 'error', text: messageOf(error) }),
          ),
      });
    });
  }

  /**
   * Runs a one-shot subagent, and returns why its turn failed, if it did. Whatever it has started ends with it.
   * `adopt` is as for `onAgent`.
   */
  async runChild(request: ChildRequest, adopt: (child: Agent) => void): Promise<string | undefined> {
    const ticket = ++this.#lastTicket;
    this.#tickets.set(ticket, adopt);
    const { transport, label, signal } = request;
    const common = this.#start(request, { [TICKET]: ticket });
    const starting = this.#ctx.subagents.start(transport, { ...common, label, signal });
    const run = await starting.finally(() => this.#tickets.delete(ticket));
    try {
      if (!run.localAgent) return `the subagent provider "${transport}" is remote, and cannot be given a cell`;
      await run.result;
      await this.#ctx.subagents.drainContinuableDescendants([run.localAgent]);
      return Agent.of(run.localAgent).lastError;
    } finally {
      await run.dispose();
    }
  }

  /** Starts a subagent that takes later messages. Harness unloads it when it is idle, and rebuilds it for each. */
  async spawnChild(id: string, request: ChildRequest): Promise<void> {
    const { transport: provider, label, signal } = request;
    const childId = id as SessionId;
    await this.#ctx.subagents.startContinuable({ provider, label, childId, signal, request: this.#start(request) });
  }

  async sendMessage(parent: Agent, child: string, text: string, signal: AbortSignal): Promise<void> {
    const source = { kind: 'coordinator', form: 'relay', senderSessionId: parent.inner.id } as const;
    await this.#ctx.subagents.followup(parent.inner, child as SessionId, [{ type: 'text', text }], { source, signal });
  }

  /**
   * Lists work among the owner's background jobs, so that it is told of the end, and returns the job's id.
   * A preset may have no jobs, and an owner may have too many. The work goes on all the same.
   */
  addJob(owner: Agent, label: string, job: Job): string | undefined {
    try {
      return this.#ctx.get('jobs')?.start({ kind: 'subagent', label, owner: owner.inner, run: () => job });
    } catch {
      return undefined;
    }
  }

  #start({ parent, prompt, route, maxDepth }: ChildRequest, more = {}) {
    const { provider, model } = route ? choiceOf(route, this.providers) : parent.inner.options;
    const agentOptions: AgentOptions = { provider, model, ...more };
    return {
      parent: parent.inner,
      prompt: [{ type: 'text' as const, text: prompt }],
      persona: PERSONA,
      agentOptions,
      maxDepth,
    };
  }
}

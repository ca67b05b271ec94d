// The port. This folder holds every call into Harness, whose APIs change from one release to the next.

import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-commands';
import { resolveDshHome } from '@deepseek-ai/dsh-home-paths';
import type { SessionId } from '@deepseek-ai/dsh-session';
import type { Route } from '#contract';
import { messageOf } from '../sandbox/problem.ts';
import { Agent } from './agent.ts';
import { Billing } from './billing.ts';
import { Children } from './children.ts';
import { type Generation, generationOf, type Job } from './generation.ts';
import { choiceOf, providersOf, routeOf } from './route.ts';
import { type Feature, lacks } from './support.ts';
import { NativeTeams } from './teams.ts';
import { definition, type Tool } from './tool.ts';
import { RUN_CODE, toolsIn } from './tool-names.ts';

/** What Harness checks a plugin's config with. */
export { default as schema } from '@deepseek-ai/schemastery';
export type { Context };

export interface Command {
  name: string;
  description: string;
  hint?: string;
  /** Returns the text to show. A rejection is shown as the command's error. */
  run(agent: Agent, input: string): Promise<string>;
}

export class Harness {
  readonly children: Children;
  readonly billing: Billing;
  readonly teams: NativeTeams;
  readonly #ctx: Context;

  constructor(ctx: Context) {
    this.#ctx = ctx;
    this.teams = new NativeTeams(ctx);
    this.children = new Children(ctx, this.teams);
    this.billing = new Billing(ctx);
  }

  get #generation(): Generation {
    return generationOf(this.#ctx);
  }

  /** The methods for lack of which a feature is off. */
  lacks(feature: Feature): string[] {
    return lacks(this.#ctx, feature);
  }

  /** Calls `adopt` for each agent but those of `children.run`, before its first request. It must not throw. */
  onAgent(adopt: (agent: Agent) => void): void {
    this.#ctx.on('agent/created', ({ agent }) => {
      if (!this.children.claim(Agent.of(agent))) adopt(Agent.of(agent));
    });
    for (const agent of this.#ctx.agents.list?.() ?? []) adopt(Agent.of(agent));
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

  /** The conversation with this id, which is loaded if the web profile has it. */
  async conversation(id: string): Promise<Agent | undefined> {
    const loaded = () => this.#ctx.agents.get(id as SessionId);
    if (!loaded()) await this.#generation.open(this.#ctx, id);
    const inner = loaded();
    return inner && Agent.of(inner);
  }

  /** The route of a conversation's next request. Between turns, the model picker may differ from its last. */
  async nextRoute(agent: Agent): Promise<Route | undefined> {
    const isIdleLead = !agent.parentId && !agent.isRunning;
    const picked = isIdleLead ? await this.#generation.picked(this.#ctx, agent.inner) : undefined;
    return picked ? routeOf(picked) : agent.route;
  }

  /** `$DSH_HOME`. */
  get home(): string {
    return resolveDshHome();
  }

  /** Such as `web` or `desktop`, where Harness tells. */
  get profile(): string | undefined {
    return this.#ctx.get('profileContext')?.name;
  }

  get providers(): string[] {
    return providersOf(this.#ctx);
  }

  /** Rejects if Harness lacks the route's provider, model or effort. */
  async checkRoute(route: Route): Promise<void> {
    await this.#ctx.llm.resolveCallConfig(choiceOf(route, this.providers));
  }

  /** The tools that a new conversation would have. */
  async defaultTools(): Promise<string[]> {
    const tools = await this.#generation.defaultTools(this.#ctx, (scope) => toolsIn(this.#ctx, scope));
    return tools.filter((name) => name !== RUN_CODE);
  }

  /** The tools that a member has for messaging, beside `send_message`. */
  get replyTools(): string[] {
    return this.#generation.replyTools;
  }

  hasTool(name: string): boolean {
    return this.#ctx.tools.get?.(name) !== undefined;
  }

  /** Registers a tool for all agents, whatever their preset. */
  addTool(tool: Tool): void {
    this.#ctx.tools.register(definition(tool));
  }

  addCommand({ name, description, hint, run }: Command): void {
    this.#ctx.inject(['commands'], (ctx) => {
      if (this.lacks('commands').length > 0) return;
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

  /** Answers the pages, in a profile that has them. Harness refuses any origin but its own. */
  serve(answer: (payload: unknown) => Promise<unknown>): void {
    this.#ctx.inject(['connection'], (ctx) => {
      if (this.lacks('pages').length === 0) this.#generation.serve(ctx, answer);
    });
  }

  /**
   * Lists work among the owner's background jobs, so that it is told of the end, and returns the job's id.
   * A preset may have no jobs, and an owner may have too many. The work goes on all the same.
   */
  addJob(owner: Agent, label: string, job: Job): string | undefined {
    try {
      return this.#generation.startJob(this.#ctx, owner.inner, label, job);
    } catch {
      return undefined;
    }
  }
}

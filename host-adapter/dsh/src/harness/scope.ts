import type { Context, EventOptions, Events } from '@deepseek-ai/cordis';
import type { GenerateOptions } from '@deepseek-ai/dsh-llm';
import type {} from '@deepseek-ai/dsh-skill';
import type { SystemPrompt } from '@deepseek-ai/dsh-system-prompt';
import type { ToolDefinition, ToolRuntime } from '@deepseek-ai/dsh-tools';
import { messageOf } from '../sandbox/problem.ts';
import type { Agent } from './agent.ts';
import { definition, type Tool } from './tool.ts';
import { isSubagentTool, RECIPIENT_KEYS } from './tool-names.ts';

/** Ahead of Harness's own listeners, among them its retries. */
export const FIRST = { prepend: true };

/** What Harness adds to a conversation for its own `skill` tool, even where the agent lacks that tool. */
const SKILL_MESSAGES = ['skill-catalog', 'skill-invocation'];

export interface ToolCall {
  id: string;
  name: string;
  arguments: unknown;
}

/** Changes to one agent, which no other agent sees and which `close` undoes. */
export class Scope {
  readonly agent: Agent;
  readonly prompt: SystemPrompt;
  readonly #ctx: Context;
  readonly #tools: ToolRuntime;
  readonly #undo: (() => unknown)[] = [];

  constructor(agent: Agent) {
    this.agent = agent;
    this.#ctx = agent.inner.ctx;
    this.#tools = this.#ctx.get('tools') as ToolRuntime;
    this.prompt = this.#ctx.get('systemPrompt') as SystemPrompt;
  }

  onClose(undo: () => unknown): void {
    this.#undo.push(undo);
  }

  on<Name extends keyof Events>(name: Name, listener: Events[Name], options?: EventOptions): void {
    this.onClose(this.#ctx.on(name, listener, options));
  }

  close(): void {
    for (const undo of this.#undo.splice(0).reverse()) undo();
  }

  /** Runs `equip`. An agent that it fails for is left able to do nothing, rather than half confined. */
  setUp(equip: (scope: Scope) => void): void {
    try {
      equip(this);
    } catch (error) {
      this.close();
      this.refuse(messageOf(error));
      // Without one, Harness 0.1 would fail the turn for that, and hide the reason.
      if (this.agent.parentId) this.setPersona('');
    }
  }

  /** Makes literal text the agent's persona. */
  setPersona(text: string): void {
    this.#undo.push(...this.agent.generation.setPersona(this.agent.inner, text));
  }

  /** Gives the agent a tool, whatever its filter says, in place of any of the same name that it inherits. */
  addTool(tool: Tool): void {
    this.#register(definition(tool));
  }

  /** Rewrites whom a call of one of Harness's tools is meant for, before the tool sees it. */
  readdress(name: string, idOf: (typed: string) => string): void {
    const tool = this.#tools.get(name, this.agent.inner);
    if (!tool || !this.agent.inheritedTools.includes(name)) return;
    const rewrite = ([key, value]: [string, unknown]) =>
      RECIPIENT_KEYS.includes(key) && typeof value === 'string' ? [key, idOf(value)] : [key, value];
    const rewritten = (args: unknown) => Object.fromEntries(Object.entries(args ?? {}).map(rewrite));
    this.#register({ ...tool, execute: (args, exec) => tool.execute(rewritten(args), exec) });
  }

  #register(tool: ToolDefinition): void {
    this.onClose(this.#tools.register(tool));
    this.agent.given.add(tool.name);
    this.onClose(() => this.agent.given.delete(tool.name));
  }

  /** Takes these of its preset's tools from the agent. That alone confines nothing: see gate.ts. */
  withhold(isWithheld: (tool: string) => boolean): void {
    const deny = this.agent.inheritedTools.filter(isWithheld);
    if (deny.length > 0) this.onClose(this.#tools.restrict({ deny }));
  }

  /** Offers tools one by one, without `run_code`, whose programs no filter reaches. */
  withholdCodeMode(): void {
    this.onClose(this.#tools.presentAs('native'));
  }

  /** Keeps Harness's skills from the agent. A `/name` anywhere in its prompt would otherwise load one. */
  withholdSkills(): void {
    this.on(
      'agent/pre-step',
      async (_, next) => {
        const step = await next();
        if (step.kind !== 'enter') return step;
        return { ...step, messages: step.messages.filter(({ source }) => !SKILL_MESSAGES.includes(source.kind)) };
      },
      FIRST,
    );
  }

  /** Makes the subagent tools among `names` wait for their answer. An agent that has one turn would never hear it. */
  awaitSubagents(names: string[]): void {
    this.#undo.push(...this.agent.generation.awaitSubagents(this.agent.inner, names.filter(isSubagentTool)));
  }

  /** Denies each call for which `refusal` gives a reason. */
  guard(refusal: (call: ToolCall) => string | undefined): void {
    this.onClose(
      this.#tools.guard(({ callId, name, arguments: args }) => refusal({ id: callId, name, arguments: args })),
    );
  }

  /**
   * Fails the turn at each request for which `refusal` gives a reason. It is asked as the request leaves, when nothing
   * can change it, and the messages that caused it are safe in Harness's log.
   */
  guardRequests(refusal: (request: GenerateOptions) => string | undefined): void {
    this.on(
      'llm/stream',
      (request, next) => {
        // One with a purpose, such as compaction, has a prompt of Harness's, and its calls are never run.
        const reason = request.sessionId === this.agent.id && !request.purpose && refusal(request);
        if (reason) throw new Error(`teamcell: ${reason}`);
        return next();
      },
      { ...FIRST, global: true },
    );
  }

  /** Adds a skill to those that Harness's own `skill` tool lists for this agent. */
  addSkill(skill: { name: string; description: string; content: string }, folder: string): void {
    const resourceBase = { kind: 'directory', path: folder } as const;
    const off = this.#ctx.get('skills')?.register({ ...skill, source: 'runtime', resourceBase });
    if (off) this.onClose(off);
  }

  /** Lets the agent make no request and call no tool. Its turns fail with `reason`. */
  refuse(reason: string): void {
    if (typeof this.#tools.guard === 'function') this.guard(() => reason);
    this.guardRequests(() => reason);
  }
}

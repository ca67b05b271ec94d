import type { Context, EventOptions, Events } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-skill';
import type { SystemPrompt } from '@deepseek-ai/dsh-system-prompt';
import type { ToolRuntime } from '@deepseek-ai/dsh-tools';
import type { Filter } from '../documents.ts';
import { messageOf } from '../sandbox/problem.ts';
import type { Agent } from './agent.ts';
import { definition, type Tool } from './tool.ts';

const PROMPT_VARIABLE = 'teamcell_prompt';
/**
 * Harness has no escape for braces but does not rescan a variable's value, so prompts travel in one. It also fails a
 * request whose variable is unknown, so a member cannot be woken without this plugin, and so without its policy.
 */
export const PERSONA = `{{${PROMPT_VARIABLE}}}`;

/** Ahead of Harness's own listeners, among them its retries. */
export const FIRST = { prepend: true };

/** What Harness adds to a conversation for its own `skill` tool, even where the agent lacks that tool. */
const SKILL_MESSAGES = ['skill-catalog', 'skill-invocation'];

export interface ToolCall {
  id: string;
  name: string;
  arguments: unknown;
}

type Arguments = Record<string, unknown>;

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
      this.setPersona('');
      this.refuse(messageOf(error));
    }
  }

  /** Makes literal text the agent's persona. A child was started with `PERSONA`; a lead gets it here. */
  setPersona(text: string): void {
    this.onClose(this.prompt.variable(PROMPT_VARIABLE, () => text));
    if (this.agent.parentId) return;
    this.onClose(this.prompt.section({ name: 'deployment:persona', order: 0, text: PERSONA }));
  }

  /** Gives the agent a tool, whatever its filter says, in place of any of the same name. */
  addTool(tool: Tool): void {
    this.onClose(this.#tools.register(definition(tool)));
  }

  /** Rewrites one argument of a tool that the agent has, before the tool sees it. */
  translate(name: string, key: string, translate: (value: string) => string): void {
    const tool = this.#tools.get(name, this.agent.inner);
    if (!tool) return;
    const rewrite = (args: Arguments | null) =>
      typeof args?.[key] === 'string' ? { ...args, [key]: translate(args[key]) } : args;
    this.onClose(this.#tools.register({ ...tool, execute: (args, exec) => tool.execute(rewrite(args as null), exec) }));
  }

  /** Harness refuses a filter that names a tool which it lacks. */
  restrict(filter: Filter): void {
    this.onClose(this.#tools.restrict(filter));
  }

  /** Offers tools one by one, without `run_code`, whose programs no filter reaches. */
  withholdCodeMode(): void {
    this.onClose(this.#tools.presentAs('native'));
  }

  /** Drops what Harness's system prompt says about these of its tools. */
  dropGuidance(tools: string[]): void {
    const dropped = new Set(tools.map((name) => `tool:${name}`));
    this.on('system-prompt/assemble', async (_assembly, _context, next) => {
      const assembly = await next();
      return { ...assembly, sections: assembly.sections.filter(({ name }) => !dropped.has(name)) };
    });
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
    for (const name of names.filter((name) => name.startsWith('subagent'))) {
      const tool = this.#tools.get(name, this.agent.inner);
      const { run_in_background: isOptional, ...properties } = (tool?.parameters.properties ?? {}) as Arguments;
      if (!tool || !isOptional) continue;
      const waiting: typeof tool = {
        ...tool,
        description: `${tool.description} For you it never runs in the background: each call returns the answer.`,
        parameters: { ...tool.parameters, properties },
        execute: (args, exec) => tool.execute({ ...(args as Arguments), run_in_background: false }, exec),
      };
      this.onClose(this.#tools.register(waiting));
    }
  }

  /** Denies each call for which `refusal` gives a reason. */
  guard(refusal: (call: ToolCall) => string | undefined): void {
    this.onClose(
      this.#tools.guard(({ callId, name, arguments: args }) => refusal({ id: callId, name, arguments: args })),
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
    this.guard(() => reason);
    this.on('agent/request', () => Promise.reject(new Error(`teamcell: ${reason}`)), FIRST);
  }
}

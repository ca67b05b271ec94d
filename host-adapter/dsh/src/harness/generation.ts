// What differs from one generation of Harness to the next. The rest of this folder works on all of them.

import type { Context } from '@deepseek-ai/cordis';
import type { AgentOptions, Agent as HarnessAgent } from '@deepseek-ai/dsh-agent';
import type { ContentBlock, GenerateOptions } from '@deepseek-ai/dsh-llm';
import type { SessionEvent } from '@deepseek-ai/dsh-session';
import type { ModelChoice } from './route.ts';
import { generation01 } from './v0.1.ts';
import { generation02 } from './v0.2.ts';

export interface Launch {
  /** Our name for the child, which `keyOf` gives back. */
  key: string;
  transport: string;
  parent: HarnessAgent;
  label: string;
  prompt: ContentBlock[];
  cwd: string;
  agentOptions: AgentOptions;
  maxDepth: number;
  signal: AbortSignal;
}

/** A child that is loaded. Closing it cancels its work, and ends whatever it has started. */
export interface Loaded {
  /** Settles when it has no more to do. */
  rest(): Promise<unknown>;
  close(): Promise<void>;
}

export interface Job {
  cancel(): void;
  done: Promise<{ status: 'completed' | 'killed' | 'failed'; output: string }>;
}

/** Methods, as `service.method`. Either side of a `|` will do. */
export type Needs = Record<'runs' | 'captain' | 'pages', string[]>;

export interface Generation {
  needs: Needs;
  /** The tools by which a member answers its parent, where `send_message` goes only down. */
  replyTools: string[];

  events(agent: HarnessAgent): readonly SessionEvent[];
  keyOf(agent: HarnessAgent): string | undefined;
  /** Where Harness's own tools resolve a relative path now. */
  directoryOf(agent: HarnessAgent): string | undefined;
  systemOf(request: GenerateOptions): string;
  /** Makes literal text the agent's persona, and returns what undoes that. */
  setPersona(agent: HarnessAgent, text: string): (() => unknown)[];
  /** The tools of a new conversation. `list` gives those of one scope. */
  defaultTools(ctx: Context, list: (scope?: object) => string[]): Promise<string[]>;

  /** Loads a conversation of the web profile, as opening it does. */
  open(ctx: Context, id: string): Promise<unknown>;
  /** What the model picker of an idle conversation says, if that differs from its last request. */
  picked(ctx: Context, agent: HarnessAgent): Promise<ModelChoice | undefined>;
  startJob(ctx: Context, owner: HarnessAgent, label: string, job: Job): string | undefined;
  serve(ctx: Context, answer: (payload: unknown) => Promise<unknown>): void;

  /** Starts a child that answers its caller alone. */
  start(ctx: Context, launch: Launch): Promise<Loaded>;
  /** Loads such a child again, at rest. Rejects if Harness no longer has its conversation. */
  reload?(ctx: Context, launch: Launch): Promise<Loaded>;
  /** Starts a child that answers its parent, and takes later messages. */
  spawn(ctx: Context, launch: Launch): Promise<unknown>;
  send(ctx: Context, from: HarnessAgent, to: string, content: ContentBlock[], signal: AbortSignal): Promise<unknown>;
  /** Makes the agent's calls of these subagent tools wait for their answers, and returns what undoes that. */
  awaitSubagents(agent: HarnessAgent, tools: string[]): (() => unknown)[];
}

export function has(ctx: Context, methods: string): boolean {
  return methods.split('|').some((method) => {
    const [service = '', ...path] = method.split('.');
    return typeof path.reduce((at, key) => at?.[key], ctx.get(service)) === 'function';
  });
}

/** A version number says little, since Harness changes its APIs between candidates of one release. */
export function generationOf(ctx: Context): Generation {
  return has(ctx, 'systemPrompt.getSectionOrder|subagents.startActivation') ? generation02 : generation01;
}

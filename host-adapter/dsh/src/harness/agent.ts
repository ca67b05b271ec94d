import type { Agent as HarnessAgent } from '@deepseek-ai/dsh-agent';
import type {} from '@deepseek-ai/dsh-sandbox-policy';
import { scopeParentOf } from '@deepseek-ai/dsh-scope';
import type { SessionEvent, SessionId } from '@deepseek-ai/dsh-session';
import type {} from '@deepseek-ai/dsh-user-approval';
import type { Reply, Route } from '#contract';
import { type Generation, generationOf } from './generation.ts';
import { routeOf } from './route.ts';
import { ownMessage, saidIn } from './text.ts';
import { RUN_CODE, toolsIn } from './tool-names.ts';

/** Harness's sandbox modes, from the least access to the most. */
const MODES = ['read-only', 'workspace-write', 'danger-full-access'] as const;
export type Mode = (typeof MODES)[number];

export function lowest(...modes: Mode[]): Mode {
  return MODES.find((mode) => modes.includes(mode)) ?? MODES[0];
}

const known = new WeakMap<HarnessAgent, Agent>();

/** What can be learnt from one of Harness's agents, or asked of it. `Scope` changes it. */
export class Agent {
  /** Only this folder looks inside. */
  readonly inner: HarnessAgent;
  readonly generation: Generation;
  /** The names of the tools that a `Scope` has given it. */
  readonly given = new Set<string>();
  #key: string | undefined;

  private constructor(inner: HarnessAgent) {
    this.inner = inner;
    this.generation = generationOf(inner.ctx);
  }

  static of(inner: HarnessAgent): Agent {
    const agent = known.get(inner) ?? new Agent(inner);
    known.set(inner, agent);
    return agent;
  }

  get id(): string {
    return this.inner.id;
  }

  /** The name that the plugin started it under, which Harness cannot always make its id. Otherwise, its id. */
  get key(): string {
    this.#key ??= (this.parentId && this.generation.keyOf(this.inner)) ?? this.id;
    return this.#key;
  }

  /** The agent that started this one. A conversation has none, even if it was forked from another. */
  get parentId(): string | undefined {
    const { origin, parentSession } = this.inner.session.header;
    return origin === 'subagent' ? parentSession : undefined;
  }

  /** The conversation that this one is a branch of. */
  get branchedFrom(): string | undefined {
    const { origin, parentSession } = this.inner.session.header;
    return origin === 'subagent' ? undefined : parentSession;
  }

  get createdAt(): number {
    return this.inner.session.header.createdAt;
  }

  /** As the sidebar has it. */
  get title(): string | undefined {
    const events = this.#events as unknown as { type: string; data: { title?: string } }[];
    return events.findLast(({ type }) => type === 'session/title')?.data.title;
  }

  /** The agents above this one that are loaded: its parent first, and its conversation last. */
  get forebears(): Agent[] {
    const parent = this.parentId && this.inner.ctx.get('agents')?.get(this.parentId as SessionId);
    return parent ? [Agent.of(parent), ...Agent.of(parent).forebears] : [];
  }

  get depth(): number {
    return this.inner.session.header.delegationDepth ?? 0;
  }

  /** The conversation's project, to which Harness's sandbox keeps writes. No agent can move it. */
  get workspace(): string {
    return this.inner.session.header.cwd ?? process.cwd();
  }

  /** Where its relative paths start now. */
  get directory(): string {
    return this.generation.directoryOf(this.inner) ?? this.workspace;
  }

  get isRunning(): boolean {
    return this.inner.status === 'running';
  }

  /** What Harness's own sandbox, and so its shell, lets it change. */
  get mode(): Mode {
    const policy = this.inner.ctx.get('sandboxPolicy');
    return policy ? (policy.overrideOf(this.inner.session) ?? policy.defaultMode) : 'danger-full-access';
  }

  /** The event type is Harness's. */
  set mode(mode: Mode) {
    if (mode !== this.mode) this.inner.session.append('sandbox/mode', { mode, source: 'delegation' });
  }

  /** The most that the agents above it may change now. With none above, it is its own mode. */
  get modeAbove(): Mode {
    const { forebears } = this;
    return forebears.length > 0 ? lowest(...forebears.map(({ mode }) => mode)) : this.mode;
  }

  /** The route of its last request, which follows the model picker, or else the one that it was made with. */
  get route(): Route | undefined {
    const header = this.inner.session.requestHeader();
    if (!header) return this.firstRoute;
    return routeOf({
      ...header.config,
      ...(header.adapterDefaults?.reasoningEffort && { reasoningEffort: undefined }),
    });
  }

  get firstRoute(): Route | undefined {
    return routeOf(this.inner.options);
  }

  /** Whether its last request, which may be from before a restart, offered this tool. */
  wasOffered(tool: string): boolean {
    return this.inner.session.requestHeader()?.tools?.some(({ name }) => name === tool) ?? false;
  }

  /** Whether a person has written in the present turn. */
  get isHumanTurn(): boolean {
    const events = this.#events;
    const turn = events.slice(events.findLastIndex((event) => event.type === 'turn/start'));
    return !this.parentId && turn.some((event) => event.type === 'user/message' && event.data.source.kind === 'user');
  }

  /** Why its last turn failed, if it did. */
  get lastError(): string | undefined {
    const reason = this.#events.findLast((event) => event.type === 'turn/end')?.data.reason;
    return reason?.kind === 'error' ? reason.error.message : undefined;
  }

  /** Its model's last whole reply. */
  get lastSaid(): Reply | undefined {
    const last = this.#events.findLast((event) => event.type === 'assistant/message' && !event.data.interrupted);
    return last?.type === 'assistant/message' ? saidIn(last.data.message.content) : undefined;
  }

  /** The ids of the tool calls in one of its turns. */
  callsIn(turn: number): string[] {
    return this.#events.flatMap(({ type, data }) => (type === 'tool/call' && data.turn === turn ? data.callId : []));
  }

  get #events(): readonly SessionEvent[] {
    return this.generation.events(this.inner);
  }

  /** The tools of its preset, which alone a filter can name. */
  get inheritedTools(): string[] {
    return toolsIn(this.inner.ctx, scopeParentOf(this.inner)).filter((name) => name !== RUN_CODE);
  }

  /** What it would have without any filter: those, and the ones that Harness or a plugin gave it alone. */
  get hostTools(): string[] {
    const own = this.tools.filter((name) => name !== RUN_CODE && !this.given.has(name));
    return [...new Set([...this.inheritedTools, ...own])];
  }

  /** What Harness lists for it now. */
  get tools(): string[] {
    return toolsIn(this.inner.ctx, this.inner);
  }

  /** Whether Harness lists this tool for it now. */
  has(tool: string): boolean {
    return this.inner.ctx.get('tools')?.get(tool, this.inner) !== undefined;
  }

  /** Puts a question to the person, on the card of a call that is running. `undefined` means that nobody answered. */
  async ask(question: string, tool: string, call: string, signal: AbortSignal): Promise<boolean | undefined> {
    const approval = this.inner.ctx.get('approval');
    // Under the policy `never`, Harness says no without asking anyone.
    if (!approval || (approval.overrideOf(this.inner.session) ?? approval.config.policy) === 'never') return undefined;
    const request = { agent: this.inner, toolName: tool, callId: call as never, reason: question, signal };
    const outcome = await approval.request(request);
    return outcome === 'allowed-once' || (outcome === 'rejected' ? false : undefined);
  }

  /** Tells its model something with its next request, without waking it. */
  note(text: string): void {
    this.inner.inject(ownMessage(text));
  }

  /** Ends its present turn, if it has one. */
  interrupt(reason: string): void {
    this.inner.cancel({ kind: 'hook', reason }, { keepInbox: true });
  }
}

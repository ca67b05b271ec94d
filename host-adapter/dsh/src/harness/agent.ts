import type { Agent as HarnessAgent } from '@deepseek-ai/dsh-agent';
import type { ContentBlock } from '@deepseek-ai/dsh-llm';
import type {} from '@deepseek-ai/dsh-sandbox-policy';
import type {} from '@deepseek-ai/dsh-user-approval';
import type { Route } from '../documents.ts';
import { routeOf } from './route.ts';

export function textOf(blocks: readonly ContentBlock[]): string {
  return blocks.map((block) => (block.type === 'text' ? block.text : '')).join('');
}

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

  private constructor(inner: HarnessAgent) {
    this.inner = inner;
  }

  static of(inner: HarnessAgent): Agent {
    const agent = known.get(inner) ?? new Agent(inner);
    known.set(inner, agent);
    return agent;
  }

  get id(): string {
    return this.inner.id;
  }

  /** The agent that started this one. A conversation has none, even if it was forked from another. */
  get parentId(): string | undefined {
    const { origin, parentSession } = this.inner.session.header;
    return origin === 'subagent' ? parentSession : undefined;
  }

  get depth(): number {
    return this.inner.session.header.delegationDepth ?? 0;
  }

  get cwd(): string {
    return this.inner.session.header.cwd ?? process.cwd();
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
    const { events } = this.inner.session;
    const turn = events.slice(events.findLastIndex((event) => event.type === 'turn/start'));
    return !this.parentId && turn.some((event) => event.type === 'user/message' && event.data.source.kind === 'user');
  }

  /** Why its last turn failed, if it did. */
  get lastError(): string | undefined {
    const reason = this.inner.session.events.findLast((event) => event.type === 'turn/end')?.data.reason;
    return reason?.kind === 'error' ? reason.error.message : undefined;
  }

  /** Whether it can call this tool now. */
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

  /** Ends its present turn, if it has one. */
  interrupt(reason: string): void {
    this.inner.cancel({ kind: 'hook', reason }, { keepInbox: true });
  }
}

// Listeners on one agent's loop: its turns, requests, replies and tool calls. Closing the scope removes them.

import { createUserMessage, type LlmCallConfig, type LlmFailure } from '@deepseek-ai/dsh-llm';
import type { Session } from '@deepseek-ai/dsh-session';
import type { Route } from '../documents.ts';
import { textOf } from './agent.ts';
import { choiceOf } from './route.ts';
import { FIRST, type Scope, type ToolCall } from './scope.ts';
import { type Spent, spent, tokensOf } from './usage.ts';

export interface Reply {
  content: string;
  calls: { id: string; name: string; arguments: string }[];
  ending: 'whole' | 'cut-off';
}

export type Failure = Pick<LlmFailure, 'message' | 'code' | 'status' | 'providerRetryAfterMs'> & Pick<Spent, 'usage'>;

/**
 * Calls `prepare` as each turn begins. Harness has listed the tools by the time that a plugin can make it wait, so if
 * `prepare` returns a promise, the prompt is assembled again after it.
 */
export function beforeTurn(scope: Scope, prepare: () => Promise<void> | undefined): void {
  let lastTurn = 0;
  // The plugin may be loaded again in the middle of a turn.
  let pending = scope.agent.isRunning ? prepare() : undefined;
  scope.on('agent/inbox/claimed', ({ turn }) => {
    if (turn !== lastTurn) pending = prepare();
    lastTurn = turn;
  });
  scope.on(
    'system-prompt/assemble',
    async (_assembly, context, next) => {
      if (!pending) return next();
      await pending;
      pending = undefined;
      return scope.prompt.assemble(context);
    },
    FIRST,
  );
}

/** Limits the length of each reply. Harness forgets an option for this when it rebuilds a child. */
export function limitTokens(scope: Scope, maxTokens: number | undefined): void {
  if (maxTokens) scope.on('agent/request', async (_, next) => ({ ...(await next()), maxTokens }));
}

/** Chooses each request's route. `check` rejects if Harness could not use a route. */
export function onRequest(
  scope: Scope,
  choose: (check: (route: Route) => Promise<void>, signal: AbortSignal) => Promise<Route | undefined>,
): void {
  const llm = scope.agent.inner.ctx.get('llm');
  const choice = (route: Route) => choiceOf(route, llm?.listProviders().map(({ id }) => id) ?? []);
  const usable = new Set<Route>();
  const check = async (route: Route) => {
    if (!usable.has(route)) await llm?.resolveCallConfig(choice(route));
    usable.add(route);
  };
  const listener = async ({ signal }: { signal: AbortSignal }, next: () => Promise<LlmCallConfig>) => {
    const proposed = await next();
    const route = await choose(check, signal);
    // The proposal repeats the last request, whose effort belongs to that request's model.
    const { reasoningEffort: _, ...rest } = proposed;
    return route ? { ...rest, ...choice(route) } : proposed;
  };
  scope.on('agent/request', listener, FIRST);
}

/** Decides whether a failed request is made again. `leave` lets Harness deal with it, and says what it decided. */
export function onFailure(
  scope: Scope,
  retries: (failure: Failure, leave: () => Promise<boolean>, signal: AbortSignal) => Promise<boolean>,
): void {
  scope.on(
    'agent/request-error',
    async ({ failure, signal }, next) => {
      const leave = async () => (await next())?.kind === 'retry';
      const usage = lastUsage(scope.agent.inner.session);
      return !signal.aborted && (await retries({ ...failure, usage }, leave, signal)) ? { kind: 'retry' } : undefined;
    },
    FIRST,
  );
}

/** The usage in the stream that has just finished. */
function lastUsage({ events }: Session): Spent['usage'] {
  const chunks = events.flatMap((event) => (event.type === 'assistant/chunk' ? event.data.chunk : []));
  const last = chunks.slice(0, -1).findLast(({ type }) => type === 'usage' || type === 'finish');
  return last?.type === 'usage' ? tokensOf(last.usage) : undefined;
}

/** Hears each reply of the model that was not interrupted, before its tool calls run. */
export function onReply(scope: Scope, hear: (message: Reply, spent: Spent) => void): void {
  let ending: Reply['ending'] = 'whole';
  scope.on('session/event', (session, { type, data }) => {
    if (session !== scope.agent.inner.session) return;
    if (type === 'assistant/chunk' && data.chunk.type === 'finish') {
      ending = data.chunk.reason.kind === 'max-tokens' ? 'cut-off' : 'whole';
    }
    if (type !== 'assistant/message' || data.interrupted) return;
    const { content } = data.message;
    const calls = content.filter((block) => block.type === 'tool-call');
    const request = () => ({ ...session.requestHeader(), messages: session.deriveMessages() });
    hear(
      {
        content: textOf(content),
        calls: calls.map(({ id, name, arguments: args }) => ({ id, name, arguments: args })),
        ending,
      },
      spent(data.usage, request, content),
    );
  });
}

/** Asks `remind` when the agent's turn is about to end. If it gives a text, the model is told that and goes on. */
export function beforeRest(scope: Scope, remind: () => Promise<string | undefined>): void {
  scope.on('agent/turn-stopping', async () => {
    const text = await remind();
    const source = { kind: 'plugin', plugin: 'teamcell' } as const;
    if (text) scope.agent.inner.steer(createUserMessage({ content: [{ type: 'text', text }], source }));
  });
}

/**
 * Holds each tool call until `admit` settles, and fails it with the reason that it may give. `admit` must not reject.
 * It is asked before Harness syncs its own log and awaited after that, so that a sync of its own costs no further wait.
 */
export function beforeCall(scope: Scope, admit: (call: ToolCall) => Promise<string | undefined>): void {
  const refusals = new WeakMap<object, Promise<string | undefined>>();
  scope.on(
    'tools/pre-execute',
    (exec, next) => {
      refusals.set(exec, admit({ id: exec.callId, name: exec.name, arguments: exec.arguments }));
      return next();
    },
    FIRST,
  );
  scope.on('tools/execute', async (exec, next) => {
    const refusal = await refusals.get(exec);
    if (refusal) throw new Error(refusal);
    return next();
  });
}

/** Hears the result of each tool call. */
export function onResult(
  scope: Scope,
  hear: (result: { id: string; name: string; content: string; isError: boolean }) => void,
): void {
  scope.on('tools/result', ({ agent, callId, name }, { content, isError }) => {
    if (agent === scope.agent.inner) hear({ id: callId, name, content: textOf(content), isError });
    return undefined;
  });
}

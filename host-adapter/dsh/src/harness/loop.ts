// Listeners on one agent's loop: its turns, requests, replies and tool calls. Closing the scope removes them.

import type { GenerateOptions, LlmCallConfig, LlmFailure, StreamChunk } from '@deepseek-ai/dsh-llm';
import type { Reply, Route } from '#contract';
import { withoutKeys } from './keys.ts';
import { choiceOf, providersOf } from './route.ts';
import { FIRST, type Scope, type ToolCall } from './scope.ts';
import { OWN, ownMessage, saidIn, textOf } from './text.ts';
import { Meter, type Spent } from './usage.ts';

/** The reasons for which a stream ends with the reply complete. */
const WHOLE = ['stop', 'tool-calls'];

export interface Turn extends Spent {
  message: Reply;
  /** What the provider says that it ran, where Harness keeps that. */
  servedModel?: string;
}

export type Failure = Pick<LlmFailure, 'message' | 'code' | 'status' | 'providerRetryAfterMs'> & Spent;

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

/** Before each request, tells the model whatever `say` gives. */
export function beforeStep(scope: Scope, say: () => Promise<string[]>): void {
  scope.on('agent/pre-step', async (_, next) => {
    const step = await next();
    return step.kind === 'enter' ? { ...step, messages: [...step.messages, ...(await say()).map(ownMessage)] } : step;
  });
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
  const choice = (route: Route) => choiceOf(route, providersOf(scope.agent.inner.ctx));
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
  const stream = lastStream(scope);
  scope.on(
    'agent/request-error',
    async ({ failure, signal }, next) => {
      const leave = async () => (await next())?.kind === 'retry';
      const message = await withoutKeys(scope.agent.inner.ctx, failure.message);
      return !signal.aborted && (await retries({ ...failure, message, ...stream.meter?.spent }, leave, signal))
        ? { kind: 'retry' }
        : undefined;
    },
    FIRST,
  );
}

interface Stream {
  meter?: Meter;
  finish?: string;
}

const streams = new WeakMap<Scope, Stream>();

/** Follows the stream of the agent's latest request. Each generation logs it in another way. */
function lastStream(scope: Scope): Stream {
  const known = streams.get(scope);
  if (known) return known;
  const stream: Stream = {};
  async function* follow(request: GenerateOptions, chunks: AsyncIterable<StreamChunk>) {
    stream.meter = new Meter(request);
    stream.finish = undefined;
    for await (const chunk of chunks) {
      stream.meter.take(chunk);
      if (chunk.type === 'finish') stream.finish = chunk.reason.kind;
      yield chunk;
    }
  }
  const isOwn = ({ sessionId, purpose }: GenerateOptions) => sessionId === scope.agent.id && !purpose;
  scope.on('llm/stream', (request, next) => (isOwn(request) ? follow(request, next()) : next()), { global: true });
  streams.set(scope, stream);
  scope.onClose(() => streams.delete(scope));
  return stream;
}

/** Hears each reply of the model that was not interrupted, before its tool calls run. `read` gives all of it. */
export function onReply(scope: Scope, hear: (read: () => Turn) => void): void {
  const stream = lastStream(scope);
  scope.on('session/event', (session, { type, data }) => {
    if (session !== scope.agent.inner.session || type !== 'assistant/message' || data.interrupted) return;
    const { content, source } = data.message;
    const { replayState } = source as { replayState?: { response?: { responseModel?: string } } };
    const { meter, finish = '' } = stream;
    hear(() => ({
      message: { ...saidIn(content), ending: WHOLE.includes(finish) ? 'whole' : 'cut-off' },
      servedModel: replayState?.response?.responseModel,
      ...meter?.spent,
    }));
  });
}

/** Hears of each task that the agent is given: by a person, or by anyone but its peers and its own subagents. */
export function onTask(scope: Scope, hear: () => void): void {
  let lastTurn = 0;
  scope.on('agent/inbox/claimed', ({ message, turn }) => {
    const { kind, senderSessionId: sender } = message.source as { kind: string; senderSessionId?: string };
    // Harness's reminders and our notes have no sender either, but begin no turn of their own.
    if (sender ? sender === scope.agent.parentId : kind === 'user' || (turn !== lastTurn && kind !== OWN)) hear();
    lastTurn = turn;
  });
}

/** Asks `remind` when the agent's turn is about to end. If it gives a text, the model is told that and goes on. */
export function beforeRest(scope: Scope, remind: () => Promise<string | undefined>): void {
  scope.on('agent/turn-stopping', async () => {
    const text = await remind();
    if (text) scope.agent.inner.steer(ownMessage(text));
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

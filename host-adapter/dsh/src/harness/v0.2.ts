// Harness 0.2, which ships no types. What is marked "later" follows its upgrade guides, and is untried.

import { once } from 'node:events';
import type { Context } from '@deepseek-ai/cordis';
import type { Agent as HarnessAgent } from '@deepseek-ai/dsh-agent';
import type { ContentBlock } from '@deepseek-ai/dsh-llm';
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session';
import type { Generation, Launch } from './generation.ts';
import type { ModelChoice } from './route.ts';
import { keyInLabel } from './teams.ts';
import { textOf } from './text.ts';

type Start = (spec: object) => Promise<{ result: Promise<unknown>; dispose(): Promise<void> }>;

interface Services {
  agentDefaultModel: { currentSelection(): ModelChoice };
  agentPresets: {
    acquireScope(): Promise<{ key: object } & AsyncDisposable>;
    composeFrom(child: Context, parent: Context): void;
  };
  agents: { resume(options: object): Promise<{ agent: HarnessAgent; dispose(): Promise<void> }> };
  connection: { fetch: { register(route: object): unknown } };
  jobs: { start(spec: object): string };
  sessionController: { resolveAgent(id: string): Promise<unknown> };
  sessionProjections: { stateOf?(session: Session, key: string): { pending: ModelChoice | null } | undefined };
  subagents: {
    startActivation?: Start;
    /** Later. */
    start: Start;
    sendMessage(from: HarnessAgent, to: string, content: ContentBlock[], options: object): Promise<unknown>;
    waitForChildren(parent: HarnessAgent): Promise<unknown>;
    drainDescendants(parents: HarnessAgent[]): Promise<void>;
  };
  systemPrompt: { section(section: object): () => unknown };
  workingDirectory: { get(session: Session): string };
}

const optional = <Name extends keyof Services>(ctx: Context, name: Name) =>
  ctx.get(name as string) as Services[Name] | undefined;
/** One that `needs` vouches for. */
const service = <Name extends keyof Services>(ctx: Context, name: Name) => optional(ctx, name) as Services[Name];

const log = ({ session }: HarnessAgent) =>
  session as unknown as { inheritedEventCount: number; snapshotEvents(from?: number): SessionEvent[] };

function activate(ctx: Context, launch: Launch, delivery: 'caller' | 'parent'): ReturnType<Start> {
  const { key: childId, transport: provider, label, signal, ...request } = launch;
  const subagents = service(ctx, 'subagents');
  // Later, the keys of `request` stand beside the others.
  const spec = { ...request, request, childId, provider, label, signal, delivery };
  return (subagents.startActivation ?? subagents.start).call(subagents, spec);
}

const START = 'subagents.startActivation|subagents.start';

export const generation02: Generation = {
  needs: {
    runs: [START, 'subagents.drainDescendants', 'subagents.waitForChildren'],
    captain: [START, 'subagents.sendMessage'],
    pages: ['connection.fetch.register'],
  },
  replyTools: [],

  events: (agent) => log(agent).snapshotEvents(),

  keyOf(agent) {
    // Its label is then any text.
    if (agent.id.startsWith('teamcell')) return undefined;
    const own = log(agent).snapshotEvents(log(agent).inheritedEventCount);
    return keyInLabel(own.find((event) => event.type === 'subagent/descriptor')?.data.label);
  },

  directoryOf: ({ ctx, session }) => optional(ctx, 'workingDirectory')?.get(session),

  systemOf: ({ messages }) => textOf(messages.findLast(({ role }) => (role as string) === 'system')?.content ?? []),

  setPersona: ({ ctx }, text) => [
    service(ctx, 'systemPrompt').section({ name: 'deployment:persona-prefix', order: 0, text, interpolate: false }),
  ],

  async defaultTools(ctx, list) {
    const preset = await optional(ctx, 'agentPresets')?.acquireScope();
    const tools = list(preset?.key);
    await preset?.[Symbol.asyncDispose]();
    // A preset gives this one to each agent as it is made, so no list has it before then.
    return tools.includes('subagent_fork') ? [...new Set([...tools, 'subagent'])] : tools;
  },

  open: async (ctx, id) => optional(ctx, 'sessionController')?.resolveAgent(id),

  async picked(ctx, { session }) {
    const selection = optional(ctx, 'sessionProjections')?.stateOf?.(session, 'modelSelection');
    const isNew = selection && !session.requestHeader();
    return selection?.pending ?? (isNew ? optional(ctx, 'agentDefaultModel')?.currentSelection() : undefined);
  },

  startJob(ctx, owner, label, { cancel, done }) {
    const run = () => ({ cancel, done: done.then(({ status, output }) => ({ status, result: output })) });
    return optional(ctx, 'jobs')?.start({ kind: 'subagent', label, owner: owner.id, run });
  },

  // `rpc.handle` is still there, and throws. This route has the same checks of cookie and origin.
  serve(ctx, answer) {
    async function fetch(request: Request): Promise<Response> {
      const { rpcId, payload } = (await request.json()) as { rpcId: string; payload: unknown };
      return Response.json({ type: 'server-response', rpcId, result: { ok: true, value: await answer(payload) } });
    }
    const route = { path: '/api/teamcell/call', methods: ['POST'], requestBody: 'buffered', fetch };
    (ctx.connection as unknown as Services['connection']).fetch.register(route);
  },

  async start(ctx, launch) {
    const { result, dispose } = await activate(ctx, launch, 'caller');
    return { rest: () => result, close: dispose };
  },

  // A message would load it too, but would also wake the conversation when the child is done.
  async reload(ctx, { key, parent, agentOptions, signal }) {
    const setup = (child: Context) => void optional(child, 'agentPresets')?.composeFrom(child, parent.ctx);
    // Later, `parentAgent` is `ownerAgent`.
    const options = { resumeSessionId: key, parentAgent: parent, ownerAgent: parent, agentOptions, signal, setup };
    const handle = await service(ctx, 'agents').resume(options);
    async function close() {
      handle.agent.cancel({ kind: 'parent' });
      await service(ctx, 'subagents').drainDescendants([handle.agent]);
      await handle.dispose();
    }
    return { rest: () => handle.agent.whenIdle(), close };
  },

  spawn: (ctx, launch) => activate(ctx, launch, 'parent'),

  send: (ctx, from, to, content, signal) => service(ctx, 'subagents').sendMessage(from, to, content, { signal }),

  // These tools only ever start work. Its answer follows as a notice, which is then in the very next request.
  awaitSubagents: (agent, tools) => [
    agent.ctx.on('tools/execute', async ({ name, signal }, next) => {
      const result = await next();
      if (tools.includes(name) && !signal.aborted) {
        await Promise.race([service(agent.ctx, 'subagents').waitForChildren(agent), once(signal, 'abort')]);
      }
      return result;
    }),
  ],
};

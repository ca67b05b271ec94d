// Harness 0.1, whose packages on npm supply the types of this folder.

import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-agent-presets';
import type {} from '@deepseek-ai/dsh-client-connection';
import type {} from '@deepseek-ai/dsh-host-apiproxy';
import type {} from '@deepseek-ai/dsh-jobs';
import type { SessionId } from '@deepseek-ai/dsh-session';
import type {} from '@deepseek-ai/dsh-subagent';
import type { SystemPrompt } from '@deepseek-ai/dsh-system-prompt';
import type { ToolRuntime } from '@deepseek-ai/dsh-tools';
import type { Generation, Launch } from './generation.ts';
import type { ModelChoice } from './route.ts';

/** The option that carries a one-shot child's key, since Harness picks its id. */
const KEY = 'teamcellKey';
const VARIABLE = 'teamcell_prompt';
/**
 * There is no escape for braces, but a variable's value is not rescanned, so prompts travel in one. A request whose
 * variable is unknown fails, so a member cannot be woken without this plugin, and so without its policy.
 */
const PERSONA = `{{${VARIABLE}}}`;

const models = (ctx: Context, id: string) =>
  ctx.get('apiProxy')?.sessions.models({ rpcId: id as never, payload: { sessionId: id as SessionId } });
const subagents = (ctx: Context) => ctx.get('subagents') as Context['subagents'];

function request({ parent, prompt, agentOptions, maxDepth }: Launch, more = {}) {
  return { parent, prompt, persona: PERSONA, agentOptions: { ...agentOptions, ...more }, maxDepth };
}

export const generation01: Generation = {
  needs: {
    runs: ['systemPrompt.variable', 'subagents.start', 'subagents.drainContinuableDescendants'],
    captain: ['systemPrompt.variable', 'subagents.startContinuable', 'subagents.followup'],
    pages: ['connection.rpc.handle'],
  },
  replyTools: ['report'],

  events: ({ session }) => session.events,
  keyOf: ({ options }) => (options as Record<string, string>)[KEY],
  directoryOf: () => undefined,
  systemOf: ({ system = '' }) => system,

  setPersona({ ctx, session }, text) {
    const prompt = ctx.get('systemPrompt') as SystemPrompt;
    const variable = prompt.variable(VARIABLE, () => text);
    // A child was started with the section.
    if (session.header.origin === 'subagent') return [variable];
    return [variable, prompt.section({ name: 'deployment:persona', order: 0, text: PERSONA })];
  },

  defaultTools: async (ctx, list) => list(await ctx.get('agentPresets')?.standingKeyFor()),

  open: async (ctx, id) => models(ctx, id),

  async picked(ctx, { id }) {
    const answer = (await models(ctx, id))?.result;
    return answer?.ok ? (answer.value.current as ModelChoice) : undefined;
  },

  startJob: (ctx, owner, label, job) => ctx.get('jobs')?.start({ kind: 'subagent', label, owner, run: () => job }),

  serve(ctx, answer) {
    const handle = async (_: string, payload: unknown) => ({ ok: true as const, value: await answer(payload) });
    ctx.effect(() => ctx.connection.rpc.handle('/teamcell', handle, { authority: 'loopback' }));
  },

  async start(ctx, launch) {
    const { key, transport, label, signal } = launch;
    const run = await subagents(ctx).start(transport, { ...request(launch, { [KEY]: key }), label, signal });
    const { localAgent } = run;
    if (!localAgent) {
      await run.dispose();
      throw new Error(`the subagent provider "${transport}" is remote, and cannot be given a cell`);
    }
    const drain = () => subagents(ctx).drainContinuableDescendants([localAgent]);
    return { rest: () => run.result, close: () => drain().finally(() => run.dispose()) };
  },

  spawn(ctx, launch) {
    const { key, transport: provider, label, signal } = launch;
    const childId = key as SessionId;
    return subagents(ctx).startContinuable({ provider, label, childId, signal, request: request(launch) });
  },

  send(ctx, from, to, content, signal) {
    const source = { kind: 'coordinator', form: 'relay', senderSessionId: from.id } as const;
    return subagents(ctx).followup(from, to as SessionId, content, { source, signal });
  },

  awaitSubagents(agent, names) {
    const tools = agent.ctx.get('tools') as ToolRuntime;
    return names.flatMap((name) => {
      const tool = tools.get(name, agent);
      const { run_in_background: isOptional, ...properties } = (tool?.parameters.properties ?? {}) as Record<
        string,
        unknown
      >;
      if (!tool || !isOptional) return [];
      return tools.register({
        ...tool,
        description: `${tool.description} For you it never runs in the background: each call returns the answer.`,
        parameters: { ...tool.parameters, properties },
        execute: (args, exec) => tool.execute({ ...(args as object), run_in_background: false }, exec),
      });
    });
  },
};

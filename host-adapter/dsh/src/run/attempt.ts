// One attempt of one role, as a Harness subagent.

import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Delegation, Event, Reply, Retold, Start } from '#contract';
import type { ToolSpec } from '../documents.ts';
import { decode } from '../documents.ts';
import { equipRole } from '../equipment.ts';
import type { Agent } from '../harness/agent.ts';
import type { Earlier } from '../harness/children.ts';
import { beforeCall, beforeRest, beforeStep, limitTokens, onReply, onResult } from '../harness/loop.ts';
import { Scope } from '../harness/scope.ts';
import { COORDINATOR } from '../sandbox/grant.ts';
import { Instance } from '../sandbox/instance.ts';
import { messageOf } from '../sandbox/problem.ts';
import { steer } from '../steering.ts';
import type { Parts } from '../teamcell.ts';
import type { Driver } from './driver.ts';

const ASK_USER = 'ask_user';
/** Tells a role from other subagents, when a message wakes one outside its run. */
const ROLE_PREFIX = 'teamcell_role-';

export const isRole = (agent: Agent): boolean => agent.key.startsWith(ROLE_PREFIX);

/** It follows from the journal, so a resume finds the role's conversation with no record of its own. */
function keyOf(run: string, role: string, attempt: number): string {
  return ROLE_PREFIX + createHash('sha256').update(`${run}/${attempt}/${role}`).digest('hex').slice(0, 24);
}

/** How the attempt begins: in the role's own conversation if that is the journal's, or else on a prompt that retells it. */
function opening(run: string, start: Start): { prompt: string; end?: Event; earlier?: Earlier } {
  if (start.history.length === 0) return { prompt: start.prompt };
  const retold = Instance.once(COORDINATOR, (guest) => guest.cell.retell(JSON.stringify(start)));
  const { prompt, end, onward } = decode<Retold>(retold);
  const { content = '', calls = [] }: Reply = onward?.after ?? {};
  const fits = ({ lastSaid }: Agent) =>
    lastSaid?.content === content && calls.every(({ id }, at) => lastSaid.calls?.[at]?.id === id);
  const keys = Array.from({ length: start.attempt - 1 }, (_, back) => keyOf(run, start.role, start.attempt - 1 - back));
  return { prompt, end, earlier: onward && { keys, fits, say: onward.say } };
}

/** Reports all that the role's agent says and does. `end` is set once the component finds that the role is done. */
function follow(scope: Scope, start: Start, driver: Driver): { end?: Event } {
  const report = (event: Event) => driver.report(start, event);
  const reportSoon = (event: Event) => driver.reportSoon(start, event);
  const outcome: { end?: Event } = {};
  async function reminder(): Promise<string | undefined> {
    const order = outcome.end ? undefined : await report({ type: 'idle' });
    if (order?.type === 'end') outcome.end = order;
    return order?.type === 'tell' ? order.text : undefined;
  }

  // The coordinator stops a role at this call, and starts it again with the answer.
  for (const tool of start.extraTools.filter(({ name }) => name === ASK_USER)) {
    scope.addTool({
      ...tool,
      parameters: tool.parameters as ToolSpec['parameters'],
      execute: () => Promise.reject(new Error('nobody was asked')),
    });
  }
  const submitting = start.extraTools.filter(({ submits }) => submits);
  for (const tool of submitting) {
    scope.addTool({
      ...tool,
      parameters: tool.parameters as ToolSpec['parameters'],
      async execute(_, call) {
        const objection = await reminder();
        if (objection) throw new Error(objection);
        call.endTurn();
        return { content: 'Submitted.' };
      },
    });
  }
  // A submission ends the role. It is no step of its work, and stays out of its history.
  const isWork = (name: string) => !submitting.some((tool) => tool.name === name);

  steer(scope, report);
  onReply(scope, (read) => void reportSoon({ type: 'turn', ...read() }));
  beforeRest(scope, reminder);
  beforeCall(scope, async ({ id, name, arguments: args }) => {
    if (outcome.end) return 'you have already submitted your answer';
    if (!isWork(name)) return undefined;
    const event: Event = { type: 'tool-start', id, name, arguments: JSON.stringify(args) };
    let order = await reportSoon(event);
    while (order.type === 'wait') order = await sleep(order.ms).then(() => report(event));
    return order.type === 'stop' ? 'the run has stopped this role' : undefined;
  });
  onResult(scope, ({ name, ...result }) => {
    if (isWork(name) && !outcome.end) void reportSoon({ type: 'tool-end', ...result });
  });
  return outcome;
}

export async function attempt(
  parts: Parts<'calls' | 'harness' | 'home' | 'runs'>,
  driver: Driver,
  start: Start,
  signal: AbortSignal,
): Promise<void> {
  const { spec, manifest, origin } = driver;
  const role = [...spec.roles, spec.captain].find((role) => role?.name === start.grant);
  const grant = [...manifest.roles, ...manifest.instances].find(
    (grant) => 'name' in grant && grant.name === start.grant,
  );
  if (!grant) throw new Error(`${start.role} has no grant`);
  const report = (event: Event) => driver.report(start, event);
  let scope: Scope | undefined;
  let outcome: { end?: Event } = {};
  let message = 'its subagent stopped before it was done';

  const delegations = [...(start.delegations ?? [])];
  async function rejoin(agent: Agent, delegation: Delegation): Promise<string> {
    const { budget } = driver.coordinator.view({ brief: true });
    const { content, isError } = await parts.calls.rejoin(delegation, budget, { agent, signal }).then(
      ({ content }) => ({ content, isError: false }),
      (error) => ({ content: messageOf(error), isError: true }),
    );
    await report({ type: 'tool-end', id: delegation.call, content, isError });
    return `Your delegation has gone on and ended, so do not repeat it. Its ${isError ? 'error' : 'result'}:\n${content}`;
  }

  const adopt = (child: Agent) => {
    parts.runs.cast(child, { spec, name: start.role, report });
    scope?.close();
    scope = new Scope(child);
    scope.setUp((scope) => {
      parts.harness.billing.charge(scope, {
        paysTurns: false,
        async admit(route) {
          const { type } = await report({ type: 'errand', route });
          if (type !== 'go') throw new Error('teamcell: the run that this works for has stopped its role');
        },
        pay: (route, spent) => void report({ type: 'errand-end', route, ...spent }),
      });
      const granted = start.tools.filter((tool) => grant.tools.includes(tool));
      const ours = start.extraTools.filter(({ name, submits }) => submits || name === ASK_USER).map(({ name }) => name);
      equipRole(parts, scope, start.system, grant, [...granted, ...ours]);
      if (role) parts.calls.offer(scope);
      scope.awaitSubagents(start.tools);
      limitTokens(scope, start.maxTokens ?? undefined);
      outcome = follow(scope, start, driver);
      beforeStep(scope, async () => {
        const results = await Promise.all(delegations.splice(0).map((delegation) => rejoin(child, delegation)));
        const order = await report({ type: 'advise' });
        return order.type === 'tell' ? [...results, order.text] : results;
      });
    });
  };

  try {
    const { prompt, end, earlier } = opening(driver.id, start);
    if (end) return void (await report(end));
    if (grant.unfit) throw new Error(grant.unfit);
    const request = {
      key: keyOf(driver.id, start.role, start.attempt),
      transport: role?.subagentProvider ?? origin.transport,
      parent: origin.parent,
      label: `${spec.team.name}: ${start.role}`,
      prompt,
      route: start.route ?? undefined,
      maxDepth: Math.min(role?.maxDepth ?? Number.POSITIVE_INFINITY, spec.limits.maxDepth),
      signal,
    };
    message = (await parts.harness.children.run(request, adopt, earlier)) ?? message;
  } catch (error) {
    message = messageOf(error);
  } finally {
    scope?.close();
  }
  await report(outcome.end ?? { type: 'abort', message });
}

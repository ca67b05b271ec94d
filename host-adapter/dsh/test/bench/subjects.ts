// The requests that the benchmark times. Each time runs from the cause of a request, which is a person's message, the
// model's last reply or a tool's result, until the model has the whole request. It holds all that Harness and the plugin do in between.

import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Conversation } from '../rig/conversation.ts';
import { IS_OLD } from '../rig/harness.ts';
import { call, type Reply, type Request, type Script, say } from '../rig/model.ts';
import type { Web } from '../rig/web.ts';
import type { World } from '../rig/world.ts';

/** Between opening a conversation and its first message. */
const TYPING_MS = 50;

export interface Subject {
  /** Causes one request, and returns the milliseconds until it arrived. */
  time(): Promise<number>;
  /** Lets the agent end its turn. */
  finish(): void;
}

/** One agent whose requests wait for their replies, so that nothing is at work but what is being timed. */
class Held {
  readonly #script: Script;
  reply: (reply: Reply) => void = () => {};

  constructor(web: Web, matches: (request: Request) => boolean) {
    this.#script = web.world.model.on(matches);
  }

  async next(cause: () => unknown): Promise<number> {
    const arrival = Promise.withResolvers<number>();
    this.#script.steps.push(({ arrivedAt }) => {
      arrival.resolve(arrivedAt);
      return new Promise((reply) => {
        this.reply = reply;
      });
    });
    const from = performance.now();
    const [arrived] = await Promise.all([arrival.promise, cause()]);
    return arrived - from;
  }
}

export function storeTeams(world: World): void {
  world.write('home/config.yaml', { limits: { maxTurns: 1000 } });
  for (const name of ['role', 'member']) {
    const members = [{ name, prompt: `<${name}>`, task: 'Go.', model: 'deepseek/x', fallback: ['other/small'] }];
    world.write(`home/teams/${name}.yaml`, { name, members });
  }
}

async function lead(web: Web, team?: string) {
  const conversation = await Conversation.open(web);
  if (team) await conversation.command(`/team use ${team}`);
  await sleep(TYPING_MS);
  const held = new Held(web, (request) => request.session === conversation.id);
  const prompt = () => held.next(() => conversation.prompt('Go on.'));
  return { held, prompt };
}

async function inTurn(web: Web): Promise<Held> {
  const { held, prompt } = await lead(web);
  await prompt();
  return held;
}

async function turns(web: Web, team?: string): Promise<Subject> {
  const { held, prompt } = await lead(web, team);
  return { time: () => prompt().finally(() => held.reply(say('ok'))), finish() {} };
}

/** `todo_write` is the cheapest tool that every agent can have. Harness remarks on calls that repeat, so each differs. */
function steps(held: Held): Subject {
  const step = () => call('todo_write', { todos: [{ content: randomUUID(), status: 'pending' }] });
  return { time: () => held.next(() => held.reply(step())), finish: () => held.reply(say('ok')) };
}

/** The same, timed only from the tool's result. */
function afterTools(web: Web, held: Held): Subject {
  const tool = new Held(web, (request) => request.body.model === 'hold');
  async function time() {
    await tool.next(() => held.reply(call('hold', { id: randomUUID() })));
    return held.next(() => tool.reply(say('ok')));
  }
  return { time, finish: () => held.reply(say('ok')) };
}

/** Without the plugin, an ordinary subagent of the same kind stands in for the role or the member. */
async function child(web: Web, hasPlugin: boolean, name: 'role' | 'member'): Promise<Held> {
  const marker = `<${name}>`;
  const held = new Held(web, (request) => (hasPlugin ? request.system : request.user).includes(marker));
  const parent = await lead(web, hasPlugin && name === 'member' ? name : undefined);
  await parent.prompt();
  const ours = {
    role: call('team', { preset: name, mission: 'Go.' }),
    member: call('spawn_team_member', { member: name, task: 'Go.' }),
  };
  const plain = call('subagent', {
    description: name,
    prompt: marker,
    ...(IS_OLD && { run_in_background: name === 'member' }),
  });
  await held.next(() => parent.held.reply(hasPlugin ? ours[name] : plain));
  return held;
}

export const SUBJECTS: Record<string, (web: Web, hasPlugin: boolean) => Promise<Subject>> = {
  "a turn's first request": (web) => turns(web),
  'a tool call and the next request': async (web) => steps(await inTurn(web)),
  "a captain's first request of a turn": (web, hasPlugin) => turns(web, hasPlugin ? 'member' : undefined),
  "a member's tool call and request": async (web, hasPlugin) => steps(await child(web, hasPlugin, 'member')),
  "a role's request": async (web, hasPlugin) => afterTools(web, await child(web, hasPlugin, 'role')),
  "a role's tool call and request": async (web, hasPlugin) => steps(await child(web, hasPlugin, 'role')),
  "a new conversation's first request": async (web) => ({ time: async () => (await turns(web)).time(), finish() {} }),
  'a later request': async (web) => afterTools(web, await inTurn(web)),
};

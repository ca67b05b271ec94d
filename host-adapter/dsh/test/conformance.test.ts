// The scenarios of tests/conformance, with the plugin as the host. Harness holds the conversations, so its requests and
// journals are its own, and are not compared with the other hosts'. What each step must show is the same.

import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { parse } from 'yaml';
import { PACKAGE } from '../scripts/paths.ts';
import { Conversation } from './rig/conversation.ts';
import type { Reply, Request } from './rig/model.ts';
import { until } from './rig/until.ts';
import type { Wire } from './rig/web.ts';
import { fixture, World } from './rig/world.ts';

const SUITE = join(PACKAGE, '../../tests/conformance');
const KEY = 'conformance-secret';

/** What Harness decides before the plugin hears of it. */
const NOT_OURS: Record<string, string> = {
  'a workspace that does not exist': 'Harness makes the folder of a conversation',
  'a redirect is not followed': 'Harness makes the requests',
  'a journal with only its first record runs the team that it started with': 'Harness still has the conversations',
};

const world = await World.create();
after(() => world.close());
const reasoningEfforts = { high: 'high' };
const models = ['scripted', 'first', 'spare'].map((id) => ({
  id,
  contextWindow: 200_000,
  maxTokens: 8192,
  reasoningEfforts,
}));
const local = { api: 'openai-completions', baseURL: `${world.model.url}/local`, apiKeyEnv: 'API_KEY', models };
world.configure({
  config: { defaultModel: 'local/scripted', maxConcurrentRoles: 1 },
  patch: [{ id: 'llm-pi-ai', config: { providers: { local } } }, fixture('engine-user')],
  env: { API_KEY: KEY },
});
await world.cli('skill', 'import', join(SUITE, 'skills'));
const { folder: style } = await world.cli('skill', 'show', 'style');
const pristine = join(world.root, 'style');
fs.cpSync(join(world.home, style), pristine, { recursive: true });
const web = await world.web();

function roleOf({ tools, user }: Request): string {
  return tools.includes('submit_plan') ? '@plan' : (/^# Your assignment as (.*)/m.exec(user)?.[1] ?? '@summary');
}

function answer(reply: Wire, request: Request): Reply {
  const body = JSON.stringify(request.body);
  assert.deepEqual([roleOf(request), request.body.model], [reply.role, reply.model ?? 'scripted']);
  for (const text of reply.sees ?? []) assert.ok(body.includes(text), `${reply.role} does not see ${text}`);
  for (const text of reply.lacks ?? []) assert.ok(!body.includes(text), `${reply.role} sees ${text}`);
  if (reply.status) return { ...reply, headers: reply.retryAfter && { 'retry-after': reply.retryAfter } };
  if (reply.call) return { calls: [[reply.call, reply.with]] };
  return reply.finish === null ? { text: reply.text, isCut: true } : { text: reply.text, finish: reply.finish };
}

/** One scenario's folder, team and run. */
class Stage {
  readonly #id: string;
  #run: string | undefined;

  constructor(id: string, scenario: Wire) {
    this.#id = id;
    fs.rmSync(this.path('$style'), { recursive: true });
    fs.cpSync(pristine, this.path('$style'), { recursive: true });
    fs.mkdirSync(this.path('work'), { recursive: true });
    fs.symlinkSync(world.home, this.path('home'));
    this.change({ ...scenario, files: { 'team.yaml': `name: Scenario\n${scenario.team}`, ...scenario.files } });
  }

  path(name: string): string {
    if (name === '.') return world.root;
    if (name === 'team.yaml') return join(world.home, 'teams', `${this.#id}.yaml`);
    return name.startsWith('$style')
      ? join(world.home, name.replace('$style', style))
      : join(world.root, this.#id, name);
  }

  read(name: string): string | null {
    return fs.existsSync(this.path(name)) ? fs.readFileSync(this.path(name), 'utf8') : null;
  }

  get journal(): string {
    return this.read(`home/runs/${this.#run}/events.jsonl`) ?? '';
  }

  change({ files = {}, links = {}, replace, cutAfter }: Wire): void {
    const write = (name: string, text: string) => world.write(this.path(name).slice(world.root.length), text);
    for (const name in files) write(name, files[name]);
    for (const name in links) fs.symlinkSync(links[name], this.path(name));
    const { journal } = this;
    const rewrite = (text: string) => write(`home/runs/${this.#run}/events.jsonl`, text);
    if (replace) rewrite(journal.replaceAll(replace[0], replace[1]));
    if (cutAfter) rewrite(journal.slice(0, journal.indexOf('\n', journal.indexOf(`"type":"${cutAfter}"`)) + 12));
  }

  /** Starts the run or resumes it, and gives its result, or the code of the refusal. */
  async take({ workspace = 'work', allowWrite, approve }: Wire): Promise<Wire> {
    const run = this.#run;
    if (run) {
      const asked = approve ? { run, subject: approve[0], answer: 'approve' } : { run };
      const { problem } = await web.page(approve ? 'run.answer' : 'run.resume', asked);
      const ended = (view: Wire) => view.status !== 'running' && view;
      return problem?.code ?? until('the run to end', () => world.cli('runs', 'show', run).then(ended));
    }
    const lead = await Conversation.open(web, { cwd: this.path(workspace) });
    if (!allowWrite) await lead.command('/permission read-only');
    const said = await lead.command(`/engine ${this.#id}`);
    if (!said.startsWith('{')) return said;
    const { view } = JSON.parse(said);
    this.#run = view.run;
    return view;
  }
}

async function play(stage: Stage, step: Wire): Promise<void> {
  stage.change(step);
  const [replies, faults, before] = [[...(step.replies ?? [])], [] as unknown[], stage.journal];
  const next = (request: Request) => {
    try {
      return answer(replies.shift(), request);
    } catch (fault) {
      faults.push(fault);
      return { status: 400, error: { message: 'not in the script' } };
    }
  };
  world.model.on(({ provider }) => provider === 'local', next, ...replies.map(() => next));

  const outcome = await stage.take(step);

  assert.deepEqual([faults, replies], [[], []]);
  // Harness words failures itself, and names the served model only if it differs.
  const portable = (key: string, value: unknown) => (['message', 'servedModel'].includes(key) ? undefined : value);
  if (step.result) assert.partialDeepStrictEqual(outcome, JSON.parse(JSON.stringify(step.result, portable)));
  else assert.deepEqual([outcome, stage.journal], [step.refusal ?? step.hostRefusal, before]);
  for (const name in step.leaves) assert.equal(stage.read(name), step.leaves[name], name);
  assert.ok(!stage.journal.includes(KEY));
}

for (const file of fs.readdirSync(join(SUITE, 'scenarios'))) {
  const scenarios = Object.entries<Wire>(parse(fs.readFileSync(join(SUITE, 'scenarios', file), 'utf8')));
  for (const [index, [name, scenario]] of scenarios.entries()) {
    test(name, { skip: NOT_OURS[name] }, async () => {
      const stage = new Stage(file.replace('.yaml', `-${index}`), scenario);
      for (const step of scenario.steps) await play(stage, step);
    });
  }
}

import assert from 'node:assert/strict';
import { appendFileSync, rmSync } from 'node:fs';
import { after, test } from 'node:test';
import { Conversation } from './rig/conversation.ts';
import { IS_OLD } from './rig/harness.ts';
import { call, hang, type Reply, say } from './rig/model.ts';
import { runsOf } from './rig/runs.ts';
import { gate, storeTeam } from './rig/teams.ts';
import { until } from './rig/until.ts';
import type { Wire } from './rig/web.ts';
import { World } from './rig/world.ts';

const world = await World.create();
after(() => world.close());
const { model } = world;
let web = await world.web();

const statuses = (view: Wire) => Object.fromEntries(view.roles.map((role: Wire) => [role.name, role.status]));
const { show, reaches } = runsOf(world);

test("a preset's roles are subagents with their own persona, route, effort and tools", async () => {
  storeTeam(world, 'pair', [
    {
      name: 'a',
      prompt: 'Keep {{braces}} and {{mission}}.',
      model: 'deepseek/special$max',
      tools: ['read'],
      maxTokens: 321,
    },
    { name: 'b', needs: ['a'], model: 'other/small', tools: [] },
  ]);
  const a = model.on('<pair.a>', say('FROM-A'));
  const b = model.on('<pair.b>', say('FROM-B'));
  const lead = await Conversation.open(web);

  assert.match(await lead.call('team', { preset: 'pair', mission: 'MISSION' }), /FROM-A.*FROM-B/s);

  assert.match(a.first.system, /Keep \{\{braces\}\} and MISSION\./);
  assert.deepEqual([a.first.route, a.first.body.reasoning_effort], ['deepseek-official/special', 'max']);
  assert.deepEqual([a.first.tools, a.first.body.max_tokens], [['read'], 321]);
  assert.deepEqual([b.first.route, b.first.tools], ['other/small', []]);
  assert.match(b.first.user, /FROM-A/);
  const { items } = await (IS_OLD ? web.api('session.list') : web.api('session/list', { args: { _request: {} } }));
  const child = items.find((item: Wire) => item.sessionId === a.first.session);
  assert.deepEqual([child.parentSessionId, child.origin], [lead.id, 'subagent']);

  const view = await show(await lead.lastRun());
  assert.deepEqual(statuses(view), { a: 'completed', b: 'completed' });
  assert.deepEqual(view.roles[0].usage, { input: 10, output: 5 });
});

test('a template is planned first, and inline roles are not', async () => {
  const roles = ['researcher', 'analyst', 'writer'];
  const assignments = roles.map((role) => ({ role, task: `PLANNED-${role}`, needs: [] }));
  const planner = model.on((request) => request.tools.includes('submit_plan'), call('submit_plan', { assignments }));
  const workers = roles.map((role) => model.on((request) => request.user.includes(`PLANNED-${role}`)));
  const lead = await Conversation.open(web);

  await lead.call('team', { template: 'research', mission: 'Look it up.' });
  assert.ok(workers.every((worker) => worker.requests.length > 0));
  assert.equal(planner.requests.length, 1);

  const both = gate();
  const left = model.on('<left>', () => both.opened.then(() => say('LEFT')));
  model.on('<right>', async () => {
    await until('the other role to be at work too', () => left.requests.length);
    both.open();
    return say('RIGHT');
  });
  const inline = ['left', 'right'].map((name) => ({ name, task: 'Go.', prompt: `<${name}>` }));
  assert.match(await lead.call('team', { roles: inline, mission: 'Both.' }), /LEFT.*RIGHT/s);
  assert.equal(planner.requests.length, 1);
});

test('a background run returns at once, and the lead is told when it ends', async () => {
  storeTeam(world, 'slow', [{ name: 'a' }]);
  const finish = gate();
  model.on('<slow.a>', () => finish.opened.then(() => say('LATE-RESULT')));
  const lead = await Conversation.open(web);

  const started = await lead.call('team', { preset: 'slow', mission: 'Later.', run_in_background: true });
  const [run, job] = [await lead.lastRun(), /subagent-\w+/.exec(started)?.[0]];
  assert.equal((await show(run)).status, 'running');
  await assert.rejects(world.cli('resume', run), /another process/);

  finish.open();
  assert.match(await lead.call('team_run_get', { run_id: run, wait_seconds: 60 }), /LATE-RESULT/);
  assert.match(await lead.call('job_output', { job_id: job }), /LATE-RESULT/);
});

test("stopping the conversation's turn closes its roles' requests", async () => {
  storeTeam(world, 'stuck', [{ name: 'a' }, { name: 'b' }, { name: 'c', needs: ['a'] }]);
  const roles = model.on('<stuck.', hang, hang);
  const lead = await Conversation.open(web);
  const turn = await lead.send(call('team', { preset: 'stuck', mission: 'Never.' }));
  await until('both roles to be at work', () => roles.requests.length === 2);

  await web.session('cancel', { sessionId: lead.id });

  await turn.ended();
  await until('both requests to be closed', () => roles.requests.every((request) => request.abandoned));
  assert.match(await lead.command('/team runs'), /: cancelled/);
  assert.equal(roles.requests.length, 2);

  rmSync(`${world.home}/runs/${/- (\S+):/.exec(await lead.command('/team runs'))?.[1]}`, { recursive: true });
  assert.match(await lead.command('/team runs'), /no run/);
});

test("a reviewer's findings go back to the author, and dependants get the accepted version", async () => {
  storeTeam(world, 'reviewed', [
    { name: 'author' },
    { name: 'critic', needs: ['author'], reviews: { role: 'author' } },
    { name: 'printer', needs: ['critic'] },
  ]);
  const verdict = (verdict: string) => call('submit_verdict', { verdict, findings: 'add units' });
  const author = model.on('<reviewed.author>', say('VERSION-1'), say('VERSION-2'));
  const critic = model.on('<reviewed.critic>', verdict('revise'), verdict('pass'));
  const printer = model.on('<reviewed.printer>');

  await (await Conversation.open(web)).call('team', { preset: 'reviewed', mission: 'Write.' });

  assert.match(author.last.user, /add units/);
  assert.equal(critic.requests.length, 2);
  assert.match(printer.first.user, /VERSION-2/);
  assert.doesNotMatch(printer.first.user, /VERSION-1/);
});

test('a reply that is cut off is continued, and one that is always cut off is no answer', async () => {
  storeTeam(world, 'wordy', [{ name: 'a' }]);
  const half: Reply = { text: 'HALF-', finish: 'length' };
  const a = model.on('<wordy.a>', half, say('WHOLE'), ...Array<Reply>(20).fill(half));
  const lead = await Conversation.open(web);
  const talk = async () => lead.call('team', { preset: 'wordy', mission: 'Talk.' }).then(() => lead.lastRun());

  assert.equal((await show(await talk())).roles[0].output, 'HALF-WHOLE');

  assert.equal((await show(await talk())).status, 'failed');
  assert.equal(a.requests.length, 2 + 4);
});

test('a reviewer may send a verdict again that is not JSON, and an unknown one is no pass', async () => {
  storeTeam(world, 'vague', [
    { name: 'author' },
    // On 0.2, Harness's DeepSeek route takes such a call for a failed request.
    { name: 'critic', needs: ['author'], reviews: { role: 'author' }, model: IS_OLD ? undefined : 'other/small' },
  ]);
  const verdict = (verdict: string) => call('submit_verdict', { verdict, findings: 'none' });
  const torn: Reply = { calls: [['submit_verdict', '{"verdict": "pa']] };
  const critic = model.on('<vague.critic>', torn, verdict('pass'), ...['fine', 'good', 'ok'].map(verdict));
  const lead = await Conversation.open(web);
  const review = async () => lead.call('team', { preset: 'vague', mission: 'Write.' }).then(() => lead.lastRun());

  assert.equal((await show(await review())).status, 'completed');
  assert.match(critic.last.results.join(), /^Error.*(JSON|no `verdict`)/);

  assert.equal((await show(await review())).status, 'failed');
  assert.equal(critic.requests.length, 5);
});

test("a run that a command starts uses the model picker's choice", async () => {
  storeTeam(world, 'picked', [{ name: 'a' }]);
  const a = model.on('<picked.a>');
  const lead = await Conversation.open(web);
  const { first } = await lead.turn();
  const pick = (provider: string, model: string) => web.session('selectModel', { sessionId: lead.id, provider, model });

  await pick('other', 'large');
  await lead.command('/team run picked Go.');
  await a.reached(1);
  await pick(first.provider, first.body.model);

  assert.equal(a.first.route, 'other/large');
});

test("a role that needs approval starts only on the person's yes", async () => {
  storeTeam(world, 'gated', [{ name: 'ship', approval: true }]);
  const ship = model.on('<gated.ship>');
  const lead = await Conversation.open(web);
  for (const [outcome, requests] of [
    ['rejected', 0],
    ['allowed-once', 1],
  ] as const) {
    const turn = await lead.send(call('team', { preset: 'gated', mission: 'Ship.' }));
    assert.match(await lead.answer(outcome), /Let ship start\?/);
    await turn.ended();
    assert.equal(ship.requests.length, requests);
  }
});

test('a background run pauses for approval, and goes on from a command', async () => {
  storeTeam(world, 'waits', [{ name: 'ship', approval: true }]);
  const ship = model.on('<waits.ship>');
  const lead = await Conversation.open(web);
  const run = /run (\S+)\./.exec(await lead.command('/team run waits Ship it.'))?.[1] ?? '';
  await reaches(run, 'paused');
  assert.equal(ship.requests.length, 0);

  await lead.command(`/team approve ${run} ship`);

  await reaches(run, 'completed');
  assert.match(ship.first.user, /Ship it\./);

  const second = /run (\S+)\./.exec(await lead.command('/team run waits Ship more.'))?.[1] ?? '';
  await reaches(second, 'paused');
  await assert.rejects(lead.command(`/team reject ${second} shp`), /shp/);
  assert.equal((await show(second)).status, 'paused');
  await lead.command(`/team reject ${second} ship`);
  await until('the run to end', async () => !['paused', 'running'].includes((await show(second)).status));
  await assert.rejects(lead.command(`/team approve ${run} ship`), /waits for no answer/);
  assert.equal(ship.requests.length, 1);
});

test('after a kill, the conversation and its run both resume, and finished work is not repeated', async () => {
  storeTeam(world, 'long', [{ name: 'done' }, { name: 'cut', needs: ['done'] }]);
  world.write('workspace/notes.txt', 'NOTED');
  const done = model.on('<long.done>');
  const cut = model.on('<long.cut>', call('read', { file_path: 'notes.txt' }), hang, say('FINISHED'));
  const lead = await Conversation.open(web);
  await lead.call('team', { preset: 'long', mission: 'Go on.', run_in_background: true });
  const run = await lead.lastRun();
  await until('the second request', () => cut.requests.length === 2);
  await lead.turn();
  assert.deepEqual(
    (await lead.events()).filter((event) => event.type.startsWith('team')),
    [],
  );

  await web.stop('SIGKILL');
  appendFileSync(`${world.home}/runs/${run}/events.jsonl`, '{"type":"torn');
  await assert.rejects(world.cli('resume', run), /started in Harness/);
  world.configure({ config: { budgetTokens: 100 } });
  web = lead.web = await world.web();

  assert.match(await lead.call('team_run_resume', { run_id: run }), /FINISHED/);
  assert.equal(done.requests.length, 1);
  if (IS_OLD) assert.match(cut.last.user, /notes\.txt.*NOTED/s);
  else assert.deepEqual([cut.last.session, cut.last.results], [cut.first.session, cut.requests[1]?.results]);
  assert.equal(cut.requests.length, 3);
  assert.ok((await lead.events()).every((event) => event.data.source?.kind !== 'subagent-settled'));
  assert.equal((await show(run)).status, 'completed');
});

test('a budget pauses the run, and only a person can raise it', async () => {
  storeTeam(world, 'costly', [{ name: 'a' }, { name: 'b', needs: ['a'] }]);
  const a = model.on('<costly.a>', { text: 'DEAR', tokens: 500 } satisfies Reply);
  const b = model.on('<costly.b>', say('CHEAP'));
  const lead = await Conversation.open(web);

  assert.match(await lead.call('team', { preset: 'costly', mission: 'Spend.' }), /paused.*budget/is);
  assert.equal(b.requests.length, 0);

  const turn = await lead.send(call('team_run_resume', { run_id: await lead.lastRun(), budget_tokens: 1000 }));
  assert.match(await lead.answer('allowed-once'), /1000 tokens/);
  await turn.ended();
  assert.match(turn.last.results.at(-1) ?? '', /CHEAP/);
  assert.equal(a.requests.length, 1);
});

test('with approvePlan, no role starts before a person has seen the plan, and the planner cannot write', async () => {
  world.configure({ config: { approvePlan: true } });
  const roles = ['researcher', 'analyst', 'writer'];
  const assignments = roles.map((role) => ({ role, task: `APPROVED-${role}`, needs: [] }));
  const planner = model.on((request) => request.tools.includes('submit_plan'), call('submit_plan', { assignments }));
  const workers = model.on((request) => request.user.includes('APPROVED-'));
  const lead = await Conversation.open(await world.web());

  const turn = await lead.send(call('team', { template: 'research', mission: 'Plan first.' }));
  await planner.reached(1);
  await until('the question', async () => (await lead.events()).some((event) => event.type === 'approval/asked'));
  assert.equal(workers.requests.length, 0);
  assert.match(await lead.answer('allowed-once'), /APPROVED-analyst/);
  await turn.ended();

  assert.equal((await show(await lead.lastRun())).status, 'completed');
  assert.deepEqual(
    planner.first.tools.filter((tool) => ['write', 'edit', 'bash'].includes(tool)),
    [],
  );
});

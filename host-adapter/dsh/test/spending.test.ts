import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Conversation } from './rig/conversation.ts';
import { IS_OLD } from './rig/harness.ts';
import { call, fail, hang, type Reply, type Request, say } from './rig/model.ts';
import { runsOf } from './rig/runs.ts';
import { storeTeam } from './rig/teams.ts';
import { until } from './rig/until.ts';
import { fixture, World } from './rig/world.ts';

const world = await World.create({ config: { budgetTokens: 100_000 }, patch: [fixture('engine-user')] });
after(() => world.close());
const { model } = world;
const web = await world.web();

const { show, reaches } = runsOf(world);
const costing = (tokens: number, reply: Reply) => ({ ...reply, tokens });
const errand = (marker: string) =>
  call('subagent', { description: 'x', prompt: marker, ...(IS_OLD && { run_in_background: true }) });
const given = (marker: string) => (request: Request) => request.user.startsWith(marker);

async function run(preset: string): Promise<{ lead: Conversation; id: string }> {
  const lead = await Conversation.open(web);
  await lead.call('team', { preset, mission: 'Go.' });
  return { lead, id: await lead.lastRun() };
}

test('a role pays for its subagent and its delegation, once each, and hears their answers', async () => {
  world.write('home/subagents/clerk.yaml', { description: 'Files things', persona: '<clerk>' });
  storeTeam(world, 'boss', [{ name: 'a' }]);
  const boss = model.on('<boss.a>', errand('FETCH'), call('delegate', { library_id: 'clerk', prompt: 'File it.' }));
  model.on(given('FETCH'), costing(1000, say('FETCHED')));
  model.on('<clerk>', costing(20_000, say('FILED')));

  const { id } = await run('boss');

  assert.match(JSON.stringify(boss.requests[1]?.body.messages), /FETCHED/);
  assert.match(boss.last.results.join(), /FILED/);
  assert.deepEqual((await show(id)).usage, { input: 21_030, output: 25 });
});

test("a role's subagent cannot spend past the run's budget, and the run goes on with more", async () => {
  storeTeam(world, 'lavish', [{ name: 'a' }]);
  model.on('<lavish.a>', errand('SPLURGE'), say('FINISHED'));
  const spender = model.on(given('SPLURGE'), costing(100_000, call('todo_write', { todos: [] })));

  const { lead, id } = await run('lavish');

  assert.match((await show(id)).reason, /token budget is spent/);
  assert.equal(spender.requests.length, 1);
  await assert.rejects(lead.command(`/team resume ${id} 200k`), /"200k" is no budget/);
  await lead.command(`/team resume ${id} 200000`);
  await reaches(id, 'completed');
});

test("cancelling a run closes the request of a role's subagent", async () => {
  storeTeam(world, 'deep', [{ name: 'a' }]);
  model.on('<deep.a>', errand('LINGER'));
  const grandchild = model.on(given('LINGER'), hang);
  const lead = await Conversation.open(web);
  await lead.call('team', { preset: 'deep', mission: 'Go.', run_in_background: true });
  await grandchild.reached(1);

  await lead.command(`/team cancel ${await lead.lastRun()}`);

  await until('the request to be closed', () => grandchild.first.abandoned);
});

test("a role pays for Harness's compaction of its conversation", async () => {
  world.write('workspace/long.txt', 'A line of many words that takes some room.\n'.repeat(150));
  storeTeam(world, 'bulky', [{ name: 'a', tools: ['read'] }]);
  const read = (offset: number) => call('read', { file_path: 'long.txt', offset });
  const tooLong = fail(400, 'context_length_exceeded', 'This exceeds the maximum context length');
  const role = model.on('<bulky.a>', read(1), read(2), tooLong, costing(7000, say('SUMMARY')), say('DONE'));

  const view = await show((await run('bulky')).id);

  assert.match(role.last.user, /SUMMARY/);
  assert.deepEqual([view.roles[0].output, view.usage.input], ['DONE', 7030]);
});

test('usage that a provider does not report is estimated', async () => {
  const members = ['deepseek/x', 'other/small'].map((route, at) => ({ name: `r${at}`, model: route, tools: [] }));
  storeTeam(world, 'silent', members);
  const reply = { text: 'word '.repeat(300), tokens: null };
  model.on('<silent.', reply, reply);

  for (const { usage } of (await show((await run('silent')).id)).roles) {
    assert.ok(usage.estimated && usage.input > 0 && usage.output >= 500, JSON.stringify(usage));
  }
});

test("another plugin can lower the operator's budget, and cannot raise it", async () => {
  storeTeam(world, 'hired', [{ name: 'a' }]);
  const lead = await Conversation.open(web);
  const budget = async (asked: number) => JSON.parse(await lead.command(`/engine hired ${asked}`)).view.budget.tokens;
  assert.deepEqual([await budget(50), await budget(900_000)], [50, 100_000]);
});

test("a money budget counts Harness's DeepSeek route at the home's prices, and a person can raise it", async () => {
  world.write('home/config.yaml', { providers: { deepseek: { prices: { priced: { input: 1e5, output: 0 } } } } });
  world.configure({ config: { budgetMoney: 0.5 } });
  storeTeam(world, 'paid', [{ name: 'a' }, { name: 'b', needs: ['a'] }], { model: 'deepseek-official/priced' });
  const roles = model.on('<paid.');
  const lead = await Conversation.open(await world.web());

  assert.match(await lead.call('team', { preset: 'paid', mission: 'Go.' }), /money budget is spent/);
  assert.equal(roles.requests.length, 1);

  const id = await lead.lastRun();
  await lead.command(`/team resume ${id} money 7.50`);
  await reaches(id, 'completed');
  assert.equal(roles.requests.length, 2);
});

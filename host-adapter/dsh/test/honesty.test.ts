// Files stay whole, slips are mended and nothing is paid for twice, where Harness holds the conversations.

import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Conversation } from './rig/conversation.ts';
import { call, fail, hang, type Reply, say } from './rig/model.ts';
import { runsOf } from './rig/runs.ts';
import { storeSkill, storeTeam } from './rig/teams.ts';
import { World } from './rig/world.ts';

const world = await World.create({ config: { budgetTokens: 50_000 } });
after(() => world.close());
const { model } = world;
let web = await world.web();
const { show } = runsOf(world);
const edit = (file_path: string, old_string: string, new_string: string): [string, object] => [
  'edit',
  { file_path, old_string, new_string },
];
const look = (number: number) => call('glob', { pattern: `${number}` });
const delegate = (library_id: string) => call('delegate', { library_id, prompt: 'Look.' });

async function run(preset: string) {
  const lead = await Conversation.open(web);
  await lead.call('team', { preset, mission: 'Go.' });
  const id = await lead.lastRun();
  return { lead, id, view: await show(id) };
}

test('edits of one file take turns, replace it whole and keep its mode', async () => {
  const roles = ['a', 'b', 'c'];
  const marks = (role: string) => Array.from({ length: 10 }, (_, number) => `<${role}${number}>`);
  const filler = 'filler\n'.repeat(20_000);
  const file = world.write('workspace/whole/run.sh', roles.flatMap(marks).join('') + filler);
  fs.chmodSync(file, 0o751);
  const old = fs.openSync(file, 'r');
  storeTeam(
    world,
    'edits',
    roles.map((name) => ({ name })),
  );
  for (const role of roles)
    model.on(`<edits.${role}>`, { calls: marks(role).map((it) => edit('whole/run.sh', it, '.')) });

  await run('edits');

  assert.ok(fs.readFileSync(file, 'utf8') === '.'.repeat(30) + filler);
  assert.equal(fs.statSync(file).mode & 0o777, 0o751);
  assert.ok(fs.readFileSync(old, 'utf8').startsWith('<a0><a1>'), 'nothing is changed in place');
  assert.deepEqual(fs.readdirSync(join(file, '..')), ['run.sh']);
});

test('write wants the file read, keeps its form, follows no link into git, and takes arguments as meant', async () => {
  const file = world.write('workspace/form.txt', '\uFEFFa\r\nb\r\n');
  world.write('workspace/repo/.git/hooks/sample', '');
  fs.symlinkSync('repo/.git/hooks', join(world.workspace, 'hooks'));
  fs.symlinkSync('form.txt', join(world.workspace, 'alias'));
  storeTeam(world, 'form', [{ name: 'a' }]);
  const write = (file_path: string) => call('write', { file_path, content: 'a\nB\n' });
  const read = call('read', { file_path: 'form.txt', offset: '2' });
  const role = model.on('<form.a>', write('form.txt'), read, write('alias'), write('hooks/pre-commit'));

  await run('form');

  assert.match(role.last.results.join('|'), /Read it first.*\|2\tb\s*\|Replaced form\.txt.*\|.*git's own data/s);
  assert.equal(fs.readFileSync(file, 'utf8'), '\uFEFFa\r\nB\r\n');
});

test("a captain whose writing is its cell's can replace what it read with Harness's tool", async () => {
  const file = world.write('workspace/docs/note.md', 'old');
  storeTeam(world, 'scribe', [{ name: 'a' }], { captain: { name: 'lead', writes: ['docs'] } });
  const lead = await Conversation.open(web);
  await lead.command('/team use scribe');
  const write = { file_path: 'docs/note.md', content: 'new' };
  assert.match(await lead.call('write', write), /Read it first/);
  await lead.turn(call('read', { file_path: 'docs/note.md' }), call('write', write));
  assert.equal(fs.readFileSync(file, 'utf8'), 'new');
});

test('reasoning, a written call, prose for a verdict and an admission are no success', async () => {
  storeTeam(world, 'slips', [{ name: 'a' }, { name: 'r', reviews: { role: 'a' } }, { name: 'z' }]);
  const author = model.on('<slips.a>', say('<tool_call>{"name": "write"}</tool_call>'), say('<think>Hm.</think>7'));
  const verdict = (verdict: string) => call('submit_verdict', { verdict, findings: 'Good.' });
  const reviewer = model.on('<slips.r>', say('Verdict: pass'), verdict('approve'), verdict('PASS'));
  model.on('<slips.z>', say('*Not done*: 12 tests fail'));

  const { view } = await run('slips');

  assert.match(author.last.user, /nothing was run/);
  assert.match(reviewer.last.user, /call the tool submit_verdict/);
  assert.deepEqual([view.roles[0].output, view.roles[1].verdict, view.status], ['7', 'pass', 'failed']);
  assert.match(view.reason, /12 tests fail/);
});

test('a loop is named after three rounds and ended after ten', async () => {
  storeTeam(world, 'loop', [{ name: 'a' }]);
  const role = model.on('<loop.a>', ...Array<Reply>(20).fill(look(0)));
  assert.match((await run('loop')).view.reason, /in a loop/);
  const told = role.requests.findIndex(({ user }) => user.includes('You have made the same calls'));
  assert.deepEqual([told, role.requests.length], [3, 10]);
});

for (const route of ['deepseek-official/deepseek-v4-pro', 'other/small']) {
  test(`on ${route}, a reply that breaks is counted, and is no answer`, async () => {
    const team = route.replace(/\W/g, '');
    storeTeam(world, team, [{ name: 'a', model: route }]);
    const half: Reply = { text: 'HALF', finish: 'network_error' };
    const role = model.on(`<${team}.a>`, ...(route === 'other/small' ? [half] : []), {
      text: 'x'.repeat(300_000),
      isCut: true,
    });
    const { view } = await run(team);
    assert.deepEqual([view.status, view.usage.estimated, role.steps], ['paused', true, []]);
    assert.ok(view.usage.output >= 100_000 && view.usage.output < 101_000, JSON.stringify(view.usage));
  });
}

test('a delegation pauses with its parent, outlives a kill and goes on where it was', async () => {
  world.write('home/subagents/digger.yaml', { description: 'Digs', persona: '<digger>' });
  storeTeam(world, 'mine', [{ name: 'a' }]);
  const boss = model.on('<mine.a>', delegate('digger'), say('PASSED ON'));
  const digger = model.on('<digger>', look(1), look(2), fail(402, 'insufficient_quota'), look(3), hang, say('GOLD'));

  const { lead, id, view } = await run('mine');
  assert.deepEqual([view.status, boss.requests.length], ['paused', 1]);
  await lead.command(`/team resume ${id}`);
  await digger.reached(5);
  await web.stop('SIGKILL');
  web = lead.web = await world.web();

  assert.match(await lead.call('team_run_resume', { run_id: id }), /PASSED ON/);
  assert.deepEqual([boss.requests.length, digger.requests.length], [2, 6]);
  assert.match(boss.last.user, /GOLD/);
  assert.equal(JSON.stringify(digger.last.body).match(/No files|No match/g)?.length, 3);
  assert.deepEqual((await show(id)).usage, { input: 60, output: 30 });
});

test('a damaged skill fails its role alone, and bytecode is no damage', async () => {
  for (const name of ['torn', 'ran']) await storeSkill(world, name);
  const folder = async (name: string) => `home/${(await world.cli('skill', 'show', name)).folder}`;
  world.write(`${await folder('torn')}/extra.md`, '');
  const bytecode = world.write(`${await folder('ran')}/__pycache__/a.pyc`, '');
  storeTeam(world, 'skilled', [
    { name: 'a', skills: ['torn'] },
    { name: 'b', skills: ['ran'] },
  ]);
  const { view } = await run('skilled');
  assert.deepEqual(
    [view.roles[0].status, view.roles[1].status, fs.existsSync(bytecode)],
    ['failed', 'completed', false],
  );
  assert.match(view.reason, /no longer matches its digest/);
});

test('a long journal is read in parts, and a damaged run hides no other', async () => {
  storeTeam(world, 'long', [{ name: 'a' }]);
  model.on('<long.a>', say('x'.repeat(3 << 20)));
  const { lead, id } = await run('long');
  await lead.call('team', { preset: 'long', mission: 'Again.' });
  fs.appendFileSync(join(world.home, 'runs', await lead.lastRun(), 'events.jsonl'), 'damage\n');
  fs.rmSync(join(world.home, 'runs', id, 'summary.json'));
  const listing = await lead.command('/team runs');
  assert.ok(listing.includes(`${id}: completed`) && listing.includes('cannot be read: line'), listing);
});

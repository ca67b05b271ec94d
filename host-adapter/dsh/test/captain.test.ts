import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { lock } from '../src/sandbox/lock.ts';
import { Conversation } from './rig/conversation.ts';
import { call, hang, type Request, say } from './rig/model.ts';
import { gate, storeSkill, storeTeam } from './rig/teams.ts';
import { until } from './rig/until.ts';
import { World } from './rig/world.ts';

const world = await World.create();
after(() => world.close());
const { model } = world;
let [web] = await Promise.all([world.web(), storeSkill(world, 'charts').then(() => storeSkill(world, 'ropes'))]);

function storeShip(id: string): void {
  const captain = {
    name: 'skipper',
    prompt: 'Say {{aye}}.',
    model: 'other/large',
    tools: ['read', 'grep'],
    skills: ['charts'],
  };
  storeTeam(world, id, [{ name: 'executor', model: 'deepseek/deckhand$max', tools: ['read'], skills: ['ropes'] }], {
    captain,
  });
}

async function captainOf(id: string, options = {}): Promise<Conversation> {
  const lead = await Conversation.open(web, options);
  await lead.command(`/team use ${id}`);
  return lead;
}

const spawn = async (lead: Conversation, task: string, more = {}) =>
  JSON.parse(await lead.call('spawn_team_member', { member: 'executor', task, ...more }));

test("the captain gets its prompt, policy and skills, and keeps the conversation's model", async () => {
  storeShip('ship');
  const plain = (await (await Conversation.open(web)).turn()).first;
  const lead = await captainOf('ship');

  const calls: [string, object][] = [
    ['skill', { name: 'charts' }],
    ['skill', { name: 'ropes' }],
    ['read', { file_path: join(world.home, 'teams/ship.yaml') }],
    ['grep', { pattern: 'TEXT', path: world.root }],
    ['bash', { command: 'true', description: 'Nothing' }],
  ];
  const { first, last } = await lead.turn({ calls });

  assert.match(first.system, /<ship\.skipper> Say \{\{aye\}\}\..*- executor/s);
  assert.equal(first.route, plain.route);
  assert.deepEqual(
    ['read', 'spawn_team_member', 'bash', 'subagent'].map((tool) => first.tools.includes(tool)),
    [true, true, false, false],
  );
  assert.match(first.user, /ABOUT-charts/);
  assert.match(last.results[0] ?? '', /TEXT-charts/);
  assert.deepEqual(
    last.results.map((result) => result.startsWith('Error')),
    [false, true, true, true, true],
  );
  assert.doesNotMatch(JSON.stringify([plain.body, first.body]), /ABOUT-ropes/);
  assert.doesNotMatch(JSON.stringify(plain.body), /ABOUT-charts|spawn_team_member/);
});

test("a captain's `writes` is kept by a cell", async () => {
  storeTeam(world, 'scribe', [{ name: 'executor' }], { captain: { name: 'lead', writes: ['notes'] } });
  const lead = await captainOf('scribe');
  await lead.turn({ calls: ['notes/a.md', 'b.md'].map((file_path) => ['write', { file_path, content: 'x' }]) });
  assert.deepEqual(
    ['notes/a.md', 'b.md'].map((file) => existsSync(join(world.workspace, file))),
    [true, false],
  );
});

test('each spawn is a new instance, which send_message reaches by name, and all share the task board', async () => {
  storeShip('crew');
  const one = model.on((request) => request.system.includes('You are executor,'), say('ONE'));
  const two = model.on((request) => request.system.includes('You are executor-2,'), say('TWO'), call('team_task_list'));
  const lead = await captainOf('crew');

  assert.equal((await spawn(lead, 'FIRST-TASK')).target, 'executor');
  // On 0.2 a fork also gets the messages that were waiting as the lead's last turn ended.
  await lead.settled(1);
  assert.equal((await spawn(lead, 'SECOND-TASK', { context: 'fork' })).target, 'executor-2');
  await lead.settled(2);
  assert.match(await lead.call('team_task_create', { subject: 'SWAB-THE-DECK', description: 'All of it.' }), /task-1/);

  await lead.call('send_message', { subagent_id: 'executor-2', message: 'FOLLOW-UP' });
  await two.reached(3);

  assert.match(one.first.system, /<crew\.executor>.*ABOUT-ropes/s);
  assert.doesNotMatch(one.first.user, /message [0-9a-f-]{36}/);
  assert.match(two.first.user, /message [0-9a-f-]{36}/);
  assert.match(two.last.user, /SECOND-TASK.*FOLLOW-UP/s);
  assert.match(two.last.results.at(-1) ?? '', /SWAB-THE-DECK/);
  assert.equal(one.requests.length, 1);

  await lead.call('team_task_update', { task_id: 'task-1', expected_revision: 1, action: 'claim' });
  assert.match(await lead.call('team_task_get', { task_id: 'task-1' }), /in_progress/);
});

test('selecting no team restores the conversation once its members are idle', async () => {
  storeShip('leaving');
  const finish = gate();
  const member = model.on('<leaving.executor>', () => finish.opened.then(() => say('DONE')));
  const lead = await Conversation.open(web);
  const before = (await lead.turn()).first;
  await lead.command('/team use leaving');
  await spawn(lead, 'Work.');
  await member.reached(1);

  await lead.command('/team off');
  assert.match((await lead.turn()).first.system, /<leaving\.skipper>/);
  finish.open();
  await lead.settled(1);

  const { first } = await lead.turn();
  assert.deepEqual([first.system, first.body.tools], [before.system, before.body.tools]);
});

test("a captain's next turn follows an edit of its team by hand", async () => {
  const store = (tools: string[]) =>
    storeTeam(world, 'edited', [{ name: 'executor' }], { captain: { name: 'lead', tools } });
  store(['read', 'bash']);
  const lead = await captainOf('edited');
  const hasShell = async () => (await lead.turn()).first.tools.includes('bash');
  assert.deepEqual([await hasShell(), await hasShell()], [true, true]);

  store(['read', 'grep']);

  assert.equal(await hasShell(), false);
});

test('a damaged file of selections stops captains alone, and a broken config.yaml lets a team be left', async () => {
  storeShip('shaken');
  const captain = await captainOf('shaken');
  const isRefused = async () => (await (await captain.send()).ended()).kind === 'error';
  const selections = join(world.home, 'state/selections.json');
  const whole = readFileSync(selections);

  writeFileSync(selections, '{');
  assert.ok((await (await Conversation.open(web)).turn()).first.tools.includes('bash'));
  assert.ok(await isRefused());
  writeFileSync(selections, whole);

  const config = world.write('home/config.yaml', 'aliases: [');
  assert.ok(await isRefused());
  await captain.command('/team off');
  assert.ok((await captain.turn()).first.tools.includes('bash'));
  rmSync(config);
});

test('a turn waits for the lock, and still begins as the captain', async () => {
  storeShip('patient');
  const lead = await captainOf('patient');
  const held = await lock(join(world.home, 'lock'));
  const turn = await lead.send();
  await until('the turn to begin', async () => (await lead.events()).some((event) => event.type === 'turn/start'));
  assert.equal(turn.requests.length, 0);
  held.release();
  await turn.ended();
  assert.match(turn.first.system, /<patient\.skipper>/);
  assert.equal(turn.first.tools.includes('bash'), false);
});

test('the minimal preset gets a captain, skills and members too', async () => {
  storeTeam(world, 'small', [{ name: 'executor' }], { captain: { name: 'lead', skills: ['charts'] } });
  const member = model.on('<small.executor>');
  const lead = await captainOf('small', { agentPreset: 'minimal' });
  const { last } = await lead.turn(call('skill', { name: 'charts' }));
  assert.match(`${last.system} ${last.results}`, /<small\.lead>.*ABOUT-charts.*TEXT-charts/s);
  await spawn(lead, 'Work.');
  await member.reached(1);
  assert.deepEqual(
    ['read', 'str_replace_editor'].map((tool) => member.first.tools.includes(tool)),
    [true, false],
  );
});

test('a change of config stops a captain in mid-turn, and its next turn has its policy again', async () => {
  storeShip('reloaded');
  const lead = await captainOf('reloaded');
  const turn = await lead.send(hang);
  await turn.reached(1);

  world.configure({ config: { toolName: 'crew' } });

  await until('the request to be closed', () => turn.first.abandoned);
  const plain = await Conversation.open(web);
  await until('the new config', async () => (await plain.turn()).first.tools.includes('crew'));
  assert.deepEqual((await lead.turn()).first.tools, turn.first.tools);
});

test('after a restart, seats are as they were stored; without a record, nobody runs', async () => {
  storeShip('durable');
  const member = model.on('<durable.executor>', say('BEFORE'), call('skill', { name: 'ropes' }));
  const lead = await captainOf('durable');
  const { subagentId } = await spawn(lead, 'Work.');
  await lead.settled(1);
  const captain = (await lead.turn()).first;
  await web.stop();
  web = lead.web = await world.web();

  const again = await lead.turn(call('send_message', { subagent_id: 'executor', message: 'Again.' }));
  await lead.settled(2);
  const seat = ({ system, tools }: Request) => [system.replace(/127\.0\.0\.1:\d+/g, ''), tools];
  assert.deepEqual(seat(again.first), seat(captain));
  assert.deepEqual(seat(member.last), seat(member.first));
  assert.deepEqual([member.last.body.model, member.last.body.reasoning_effort], ['deckhand', 'max']);
  assert.match(member.last.results[0] ?? '', /TEXT-ropes/);

  const state = join(world.home, 'state');
  const record = (kind: string, id: string) =>
    readdirSync(state)
      .map((name) => join(state, name))
      .find((file) => file.includes(`/${kind}`) && readFileSync(file, 'utf8').includes(id)) ?? '';
  const requests = () => model.requests.filter((request) => request.session === subagentId).length;
  const made = requests();
  rmSync(record('member', subagentId));
  await lead.call('send_message', { subagent_id: 'executor', message: 'And again.' });
  await lead.settled(3);
  assert.equal(requests(), made);

  const refused = async (why: RegExp) => {
    const turn = await lead.send();
    assert.match((await turn.ended()).error.message, why);
    assert.equal(turn.requests.length, 0);
  };
  writeFileSync(record('conversation', lead.id), '{');
  await refused(/\/team reset/);

  await web.stop();
  renameSync(world.home, `${world.home}.away`);
  writeFileSync(world.home, '');
  web = lead.web = await world.web();
  await refused(/home .* cannot be used/);
  rmSync(world.home);
  renameSync(`${world.home}.away`, world.home);
  await lead.command('/team reset');
  assert.ok((await lead.turn()).first.tools.includes('bash'));
});

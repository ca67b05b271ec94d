// Captain mode has a run's protections, and its audit is what its agents get.

import assert from 'node:assert/strict';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Conversation } from './rig/conversation.ts';
import { call, type Reply, say } from './rig/model.ts';
import { gate, storeSkill, storeTeam } from './rig/teams.ts';
import type { Wire } from './rig/web.ts';
import { World } from './rig/world.ts';

const world = await World.create({ config: { maxConcurrentRoles: 1, budgetTokens: 50_000 } });
after(() => world.close());
world.write('home/config.yaml', { limits: { maxTurns: 4 } });
const { model } = world;
let web = await world.web();

const busywork = (count: number) =>
  Array.from({ length: count }, (_, at) => call('team_task_get', { task_id: `${at}` }));
const spawn = (lead: Conversation, member = 'a') => lead.call('spawn_team_member', { member, task: 'Go.' });

async function captainOf(id: string, members: object[], rest = {}): Promise<Conversation> {
  storeTeam(world, id, members, rest);
  const lead = await Conversation.open(web);
  await lead.command(`/team use ${id}`);
  return lead;
}

test('a member stops at maxTurns, its captain is told, and a new task lets it go on', async () => {
  const lead = await captainOf('spin', [{ name: 'a' }]);
  const member = model.on('<spin.a>', ...busywork(6), say('AT-LAST'));
  await spawn(lead);
  await lead.settled(1);
  assert.equal(member.requests.length, 4);

  const { first } = await lead.turn(call('send_message', { subagent_id: 'a', message: 'Go on.' }));

  assert.match(first.user, /teamcell stopped a: it used all 4 of its turns/);
  await lead.settled(2);
  assert.equal(member.requests.length, 7);
});

test('a captain stops at maxTurns until the person writes, and a conversation without a team does not', async () => {
  const lead = await captainOf('whirl', [{ name: 'a' }]);
  const turn = await lead.send(...busywork(6));
  assert.match((await turn.ended()).error.message, /maxTurns/);
  assert.equal(turn.requests.length, 4);
  assert.equal((await lead.turn(...busywork(3))).requests.length, 4);

  await lead.command('/team off');
  assert.equal((await lead.turn(...busywork(6))).requests.length, 7);
});

test('send_message wakes no member past the limit, and reaches one that is at work', async () => {
  const lead = await captainOf('turns', [{ name: 'a' }, { name: 'b' }]);
  const finish = gate();
  const a = model.on('<turns.a>');
  const b = model.on('<turns.b>', () => finish.opened.then(() => say('Done.')));
  const send = (to: string) => lead.call('send_message', { subagent_id: to, message: 'More.' });
  const { subagentId } = JSON.parse(await spawn(lead));
  await lead.settled(1);
  await spawn(lead, 'b');
  await b.reached(1);

  for (const to of ['a', subagentId]) assert.match(await send(to), /maxConcurrent/);
  assert.doesNotMatch(await send('b'), /Error/);
  finish.open();
  await lead.settled(2);

  assert.equal(a.requests.length, 1);
  await send('a');
  await a.reached(2);
});

test("`deny` takes messaging and the board from a member, and the audit is what each agent's request has", async () => {
  const deny = ['send_message', 'list_agents', 'interrupt_agent', 'team_task_create', 'team_task_update'];
  const members = [
    { name: 'a', tools: ['read'] },
    { name: 'mute', tools: ['read'], deny },
  ];
  const lead = await captainOf('quiet', members, { captain: { name: 'boss', deny: ['bash'] } });
  const [a, mute] = [model.on('<quiet.a>'), model.on('<quiet.mute>', call('team_task_create', { subject: 'x' }))];
  const audit = async () => (await web.page('tools.audit', { conversation: lead.id })).value;
  const before = await audit();
  for (const [done, { name }] of members.entries()) {
    await spawn(lead, name);
    await lead.settled(done + 1);
  }

  assert.deepEqual(mute.first.tools, ['read', 'team_task_get', 'team_task_list']);
  assert.match(mute.last.results.join(), /^Error/);
  assert.ok(deny.every((tool) => a.first.tools.includes(tool)));
  const onTheWire = [a.first, mute.first, (await lead.turn()).first].map(({ tools }) => tools);
  for (const { roles } of [before, await audit()]) {
    assert.deepEqual(
      roles.map(({ tools }: Wire) => tools.toSorted()),
      onTheWire,
    );
    assert.ok(roles[2].unconfined.includes('read') && !roles[0].unconfined.includes('read'));
  }
  assert.deepEqual(
    before.instances.map(({ limits }: Wire) => limits.deadlineMs),
    [60_000, 60_000],
  );
  assert.match(await lead.command('/team audit quiet'), /In this conversation:.*own agent.*In a run:/s);
});

test('a bad skill refuses only the member that has it, and never the captain', async () => {
  await storeSkill(world, 'frail');
  await storeSkill(world, 'sound');
  const { digest } = (await world.cli('skill', 'list')).skills.find(({ name }: Wire) => name === 'frail');
  appendFileSync(join(world.home, 'skills/versions', digest, 'SKILL.md'), 'PLANTED');
  const members = [{ name: 'a' }, { name: 'hurt', skills: ['frail'] }, { name: 'lost', skills: ['absent'] }];
  storeTeam(world, 'mixed', members, { captain: { name: 'boss', tools: ['read'], skills: ['frail', 'sound'] } });
  const [a, hurt] = [model.on('<mixed.a>'), model.on('<mixed.hurt>')];
  const lead = await Conversation.open(web);

  assert.match(await lead.command('/team use mixed'), /now captains.*"boss".*"hurt".*"lost"/s);

  const { first } = await lead.turn();
  assert.deepEqual([/ABOUT-sound/.test(first.user), /ABOUT-frail/.test(first.user)], [true, false]);
  assert.equal(first.tools.includes('bash'), false);
  assert.match(await spawn(lead, 'hurt'), /^Error.*digest/);
  assert.match(await spawn(lead, 'lost'), /^Error.*absent/);
  await spawn(lead);
  await lead.settled(1);
  assert.deepEqual([a.requests.length, hurt.requests.length], [1, 0]);

  await storeSkill(world, 'frail');
  await spawn(lead, 'hurt');
  await hurt.reached(1);
  assert.match(hurt.first.system, /ABOUT-frail/);
});

test('the budget counts captain, members and delegations, outlives a kill, and only a person raises it', async () => {
  world.write('home/subagents/clerk.yaml', { description: 'Files things', persona: '<clerk>' });
  const lead = await captainOf('dear', [{ name: 'a' }]);
  const costing = (tokens: number, reply: Reply) => ({ ...reply, tokens });
  const go = gate();
  const delegate = costing(20_000, call('delegate', { library_id: 'clerk', prompt: 'Go.' }));
  const member = model.on('<dear.a>', () => go.opened.then(() => delegate));
  model.on('<clerk>', costing(30_000, say('FILED')));
  await spawn(lead);
  go.open();
  await lead.settled(1);
  assert.equal(member.requests.length, 1);

  await web.stop('SIGKILL');
  web = lead.web = await world.web();
  const refused = await lead.send();
  assert.match((await refused.ended()).error.message, /budget is spent \(50040 of 50000\).*\/team budget/);
  assert.equal(refused.requests.length, 0);

  assert.match(await lead.command('/team budget 60000'), /spent 50040 of 60000 tokens/);
  await lead.turn();
  assert.match(await lead.command('/team budget'), /spent 50055 of 60000 tokens/);
  await web.session('selectModel', { sessionId: lead.id, provider: 'other', model: 'large' });
  await lead.command('/team budget money 5');
  assert.match((await (await lead.send()).ended()).error.message, /has no price/);
  await lead.command('/team off');
  await lead.turn();
});

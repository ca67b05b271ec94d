// Beside Harness's own Agent Teams.

import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { Conversation } from './rig/conversation.ts';
import { ONLY_NEW } from './rig/harness.ts';
import { call, type Request, say } from './rig/model.ts';
import { gate, storeSkill, storeTeam } from './rig/teams.ts';
import { until } from './rig/until.ts';
import type { Web, Wire } from './rig/web.ts';
import { World } from './rig/world.ts';

const NATIVE = '@deepseek-ai/dsh-experimental-agent-team';
const config = { maxConcurrentRoles: 2, overrides: [{ member: 'seeded', model: 'deepseek/from-config' }] };

describe('with Agent Teams on', ONLY_NEW, () => {
  let world: World;
  let web: Web;
  before(async () => {
    world = await World.create({ config, bundle: `${NATIVE}-profile` });
    [web] = await Promise.all([world.web(), storeSkill(world, 'ropes')]);
  });
  after(() => world.close());

  async function captainOf(id: string, members: object[], rest = {}): Promise<Conversation> {
    storeTeam(world, id, members, rest);
    const lead = await Conversation.open(web);
    await lead.command(`/team use ${id}`);
    return lead;
  }
  const spawn = async (lead: Conversation, member: string) =>
    JSON.parse(await lead.call('spawn_team_member', { member, task: 'Go.' }));
  const send = (lead: Conversation, target: string) => lead.call('send_message', { target, message: 'AGAIN' });
  const roster = async (lead: Conversation) =>
    JSON.parse(await lead.call('list_agents')).map((row: Wire) => row.target);
  const teammate = (lead: Conversation, name: string) =>
    lead.call('spawn_teammate', { name, description: name, prompt: `TASK-OF-${name}` });
  const named = (name: string) => (request: Request) => request.user.startsWith(`TASK-OF-${name}`);

  test('members are in its roster with our prompt, policy, skills and route, and use its messaging and board', async () => {
    const executor = { name: 'executor', model: 'deepseek/deckhand$max', tools: ['read'], skills: ['ropes'] };
    const lead = await captainOf('ship', [executor], { captain: { name: 'boss', tools: ['read'] } });
    const calls: [string, object][] = [
      ['skill', { name: 'ropes' }],
      ['team_task_list', {}],
      ['send_message', { target: 'lead', message: 'AHOY' }],
      ['spawn_teammate', { name: 'stowaway', description: 'x', prompt: 'x' }],
    ];
    const member = world.model.on('<ship.executor>', say('Ready.'), { calls });

    assert.equal((await spawn(lead, 'executor')).subagentId, 'executor');
    await lead.settled(1);
    await lead.call('team_task_create', { subject: 'SWAB', description: 'The deck.' });
    await web.stop();
    web = lead.web = await world.web();
    await send(lead, 'executor');
    await lead.settled(2);

    assert.deepEqual(await roster(lead), ['lead', 'executor']);
    assert.deepEqual([member.last.body.model, member.last.body.reasoning_effort], ['deckhand', 'max']);
    assert.match(member.last.results.join(), /TEXT-ropes.*SWAB.*"sent":true.*spawn_teammate is not among/s);
    assert.ok((await lead.events()).some((event) => event.type === 'team/task'));
    const captain = (await lead.turn()).first;
    assert.match(captain.user, /AHOY/);
    const { roles } = (await web.page('tools.audit', { conversation: lead.id })).value;
    assert.deepEqual(
      roles.map(({ tools }: Wire) => tools.toSorted()),
      [member.last.tools, captain.tools],
    );
    assert.ok(!captain.tools.includes('spawn_teammate') && !member.last.tools.includes('bash'));
  });

  test('`deny` and the limit on members at work bind its tools too', async () => {
    const members = [{ name: 'mute', deny: ['send_message', 'team_task_create'] }, { name: 'slow' }];
    const lead = await captainOf('strict', members);
    const finish = gate();
    const held = () => finish.opened.then(() => say('Done.'));
    const mute = world.model.on('<strict.mute>', call('send_message', { target: 'lead', message: 'PSST' }));
    world.model.on('<strict.slow>', held, held);
    await spawn(lead, 'mute');
    await lead.settled(1);
    await spawn(lead, 'slow');
    await spawn(lead, 'slow');

    assert.match(await send(lead, 'mute'), /maxConcurrent/);

    finish.open();
    assert.deepEqual(
      ['send_message', 'team_task_create', 'team_task_list'].filter((tool) => mute.first.tools.includes(tool)),
      ['team_task_list'],
    );
    assert.match(mute.last.results.join(), /send_message is not among/);
  });

  test('a member whose seat is gone does not become a teammate without a policy', async () => {
    const lead = await captainOf('gone', [{ name: 'a', tools: [] }]);
    const member = world.model.on('<gone.a>');
    await spawn(lead, 'a');
    await lead.settled(1);
    await lead.command('/team reset');

    await send(lead, 'a');

    await lead.settled(2);
    assert.equal(world.model.requests.filter(({ session }) => session === member.first.session).length, 1);
  });

  test('the model tools reach the teammates of spawn_teammate, with or without a team', async () => {
    const lead = await Conversation.open(web);
    const set = (target: string, model: string) => call('team_model_set', { target, model });
    const a = world.model.on(named('a'), set('seeded', 'deepseek/x'), set('a', 'deepseek/own'));
    const seeded = world.model.on(named('seeded'));
    const { first } = await lead.turn();
    for (const [done, name] of ['seeded', 'a'].entries()) {
      await teammate(lead, name);
      await lead.settled(done + 1);
    }
    assert.deepEqual(
      a.requests.map(({ body }) => body.model),
      [first.body.model, first.body.model, 'own'],
    );
    assert.match(a.last.results[0] ?? '', /only your own model/);
    assert.equal(seeded.first.body.model, 'from-config');

    storeTeam(world, 'both', [{ name: 'a' }]);
    await lead.command('/team use both');
    assert.equal((await spawn(lead, 'a')).target, 'a-2');
    await lead.settled(3);
    await lead.turn(set('a', 'other/large'));
    await send(lead, 'a');
    await lead.settled(4);
    assert.equal(a.last.route, 'other/large');
    const { rows } = JSON.parse(await lead.call('team_model_list'));
    assert.deepEqual(
      rows.map(({ name, model }: Wire) => [name, model]),
      [
        ['lead', undefined],
        ['a-2', undefined],
        ['seeded', 'deepseek/from-config'],
        ['a', 'other/large'],
      ],
    );
    assert.deepEqual(JSON.parse(await lead.call('team_model_reset')).cleared, ['a', 'seeded']);
  });

  test('runs work, and a continuable subagent is reached by the name that delegate gives', async () => {
    storeTeam(world, 'plain', [{ name: 'a', tools: ['read'] }]);
    world.write('home/subagents/old--pal.yaml', { description: 'x', persona: '<pal>', backgroundMode: 'continuable' });
    const [role, pal] = [world.model.on('<plain.a>', say('RAN')), world.model.on('<pal>')];
    const lead = await Conversation.open(web);

    assert.match(await lead.call('team', { preset: 'plain', mission: 'Go.' }), /RAN/);
    assert.match(await lead.call('delegate', { library_id: 'old--pal', prompt: 'Go.' }), /^started subagent old-pal$/);
    await lead.settled(1);
    await send(lead, 'old-pal');

    await pal.reached(2);
    assert.deepEqual(role.first.tools, ['read']);
    assert.deepEqual(await roster(lead), ['lead', 'old-pal']);
  });

  test('it can be switched off and on under a captain, and no name collides', async () => {
    const lead = await captainOf('toggled', [{ name: 'a', tools: ['read'] }]);
    const member = world.model.on('<toggled.a>');
    await spawn(lead, 'a');
    await lead.settled(1);
    const takes = (key: string) => async () => {
      const tool = (await lead.turn()).first.body.tools?.find((tool) => tool.function.name === 'send_message');
      return key in (tool?.function.parameters.properties ?? {});
    };

    world.configure({ config, patch: ['agent-team', 'tool-agent-team'].map((id) => ({ id, disabled: true })) });
    await until('our messaging to serve', takes('subagent_id'));
    assert.match(await lead.call('team_task_create', { subject: 'OURS', description: 'x' }), /task-1/);
    await lead.promptChild(member.first.session, 'Again.');
    await member.reached(2);
    assert.equal(member.last.tools.includes('bash'), false);

    world.configure({ config });
    await until('its messaging to serve', takes('target'));
    assert.doesNotMatch(web.log, /already registered/);
  });
});

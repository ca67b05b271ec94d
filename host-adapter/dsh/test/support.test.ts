// A Harness that lacks something loses only the features that need it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { stringify } from 'yaml';
import { CLI } from '../scripts/paths.ts';
import { Conversation } from './rig/conversation.ts';
import { ONLY_NEW } from './rig/harness.ts';
import { FOR_CAPTAIN, FOR_RUNS, lacking } from './rig/lesser.ts';
import { call, say } from './rig/model.ts';
import { storeTeam } from './rig/teams.ts';
import { until } from './rig/until.ts';
import { fixture, World } from './rig/world.ts';

const world = await World.create();
after(() => world.close());
const { model } = world;
storeTeam(world, 'solo', [{ name: 'a' }]);

async function openWith(patch: object[]): Promise<Conversation> {
  world.configure({ patch });
  return Conversation.open(await world.web());
}

test('without runs, captain mode works, and the row in the message attaches the CLI', async () => {
  const lead = await openWith(lacking(FOR_RUNS));
  const member = model.on('<solo.a>');
  const why = `Runs and delegation are off, because this Harness lacks ${FOR_RUNS}.`;
  const said = await lead.command('/team');
  assert.ok(said.includes(why) && lead.web.log.includes(why));
  assert.doesNotMatch(said, /Captain mode is off/);
  await assert.rejects(lead.command('/team run solo Go.'), /are off.*dsh-mcp-client/s);
  const { tools } = (await lead.turn()).first;
  assert.deepEqual(
    ['team', 'delegate', 'list_team_skills'].filter((tool) => tools.includes(tool)),
    ['list_team_skills'],
  );
  await lead.command('/team use solo');
  await lead.call('spawn_team_member', { member: 'a', task: 'Go.' });
  await member.reached(1);
  await lead.web.stop();

  const patch = JSON.parse(readFileSync(join(world.dshHome, 'cordis.patch.yml'), 'utf8'));
  world.configure({ env: { PATH: dirname(CLI) + delimiter + process.env.PATH } });
  world.write('dsh/cordis.patch.yml', stringify(patch) + /^- insert:.*?\n\n/ms.exec(said)?.[0]);
  const role = model.on('<solo.a>', say('BY-THE-CLI'));
  const next = await Conversation.open(await world.web());
  await until('the server to be there', async () => (await next.turn()).first.tools.includes('mcp__teamcell__team'));
  assert.match(await next.call('mcp__teamcell__team', { preset: 'solo', mission: 'Go.' }), /BY-THE-CLI/);
  assert.equal(role.first.session, undefined);
  await next.web.stop();
});

test('without captain mode, runs work, and a conversation that has a team waits until it is left', async () => {
  const lead = await openWith([]);
  await lead.command('/team use solo');
  await lead.turn();
  await lead.web.stop();
  world.configure({ patch: lacking(FOR_CAPTAIN) });
  lead.web = await world.web();

  const refused = await lead.send();
  assert.match((await refused.ended()).error.message, /Captain mode is off.*\/team off/);
  assert.equal(refused.requests.length, 0);
  await lead.command('/team off');
  await assert.rejects(lead.command('/team use solo'), new RegExp(`lacks ${FOR_CAPTAIN}`));
  model.on('<solo.a>', say('RAN'));
  assert.match(await lead.call('team', { preset: 'solo', mission: 'Go.' }), /RAN/);
  await lead.web.stop();
});

test('where no agent can be confined, none is started, and the library still works', async () => {
  const lead = await openWith(lacking('tools.restrict'));
  assert.match(await lead.command('/team'), /- solo.*tools are off.*Runs.*Captain mode is off.*tools\.restrict/s);
  await assert.rejects(lead.command('/team run solo Go.'), /are off/);
  const { last } = await lead.turn(call('todo_write', { todos: [] }));
  assert.deepEqual([last.tools.includes('team'), last.tools.includes('bash')], [false, true]);
  assert.ok((await lead.web.page('team.load', { id: 'solo' })).value);
  await lead.web.stop();
});

test('a later shape of the call that starts a child is accepted', ONLY_NEW, async () => {
  const lead = await openWith([fixture('later-harness')]);
  model.on('<solo.a>', say('LATER'));
  assert.match(await lead.call('team', { preset: 'solo', mission: 'Go.' }), /LATER/);
});

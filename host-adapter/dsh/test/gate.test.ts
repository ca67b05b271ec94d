// Nothing rests on set-up: another plugin changes roles, members and captains after teamcell has set them up.

import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { after, beforeEach, test } from 'node:test';
import { Conversation } from './rig/conversation.ts';
import { ONLY_NEW } from './rig/harness.ts';
import { call, say } from './rig/model.ts';
import { storeTeam } from './rig/teams.ts';
import { until } from './rig/until.ts';
import { fixture, MCP_TRACKER, World } from './rig/world.ts';

const world = await World.create();
after(() => world.close());
world.configure({ patch: [fixture('meddler', { folder: world.root }), MCP_TRACKER] });
const { model } = world;
const web = await world.web();

const trace = (tool: string) => join(world.root, `${tool}.ran`);
const ran = () => ['early_tool', 'late_tool'].filter((tool) => existsSync(trace(tool)));
beforeEach(() => ran().forEach((tool) => void rmSync(trace(tool))));
const both = { calls: ['early_tool', 'late_tool'].map((name): [string, object] => [name, {}]) };
const run = async (preset: string) => (await Conversation.open(web)).call('team', { preset, mission: 'Go.' });

test('a tool that is added late is neither offered to a role nor run for it', async () => {
  storeTeam(world, 'late', [{ name: 'a', task: 'MEDDLE', tools: ['read', 'early_tool'] }]);
  const role = model.on('<late.a>', both);

  assert.match(await run('late'), /completed/);

  assert.deepEqual(role.last.tools, ['early_tool', 'read']);
  assert.match(role.last.results[1] ?? '', /late_tool is not among the tools of your role/);
  assert.deepEqual(ran(), ['early_tool']);
});

test('the same holds for a member and for a captain', async () => {
  storeTeam(world, 'seated', [{ name: 'a', deny: ['bash'] }], { captain: { name: 'lead', tools: ['read'] } });
  const member = model.on('<seated.a>', both);
  const captain = model.on('<seated.lead>', both, call('spawn_team_member', { member: 'a', task: 'MEDDLE' }));
  const lead = await Conversation.open(web);
  await lead.command('/team use seated');

  await lead.prompt('MEDDLE');

  await member.reached(2);
  for (const { last } of [captain, member]) {
    assert.deepEqual(
      last.tools.filter((tool) => tool.endsWith('_tool')),
      [],
    );
    assert.match(last.results[1] ?? '', /late_tool is not among/);
  }
  assert.deepEqual(ran(), []);
});

test('a tool that is not known goes only to a role without limits, or to one that names it', async () => {
  const policies = { free: {}, denied: { deny: ['web_fetch'] }, narrow: { writes: ['docs'] } };
  storeTeam(
    world,
    'unknown',
    Object.entries(policies).map(([name, policy]) => ({ name, ...policy })),
  );
  world.write('home/subagents/open.yaml', { description: 'x', persona: '<entry.open>' });
  world.write('home/subagents/shut.yaml', {
    description: 'x',
    persona: '<entry.shut>',
    toolFilter: { deny: ['edit'] },
  });
  const markers = [...Object.keys(policies).map((name) => `<unknown.${name}>`), '<entry.open>', '<entry.shut>'];
  const scripts = markers.map((marker) => model.on(marker));
  const lead = await Conversation.open(web);

  await lead.call('team', { preset: 'unknown', mission: 'Go.' });
  for (const library_id of ['open', 'shut']) await lead.call('delegate', { library_id, prompt: 'Go.' });

  const count = (tools: string[]) =>
    ['early_tool', 'mcp__tracker__close_issue', 'todo_write'].filter((tool) => tools.includes(tool)).length;
  assert.deepEqual(
    scripts.map(({ first }) => count(first.tools)),
    [3, 1, 1, 3, 1],
  );
});

for (const [task, why] of [
  ['MEDDLE-OFFER', /offers the tool late_tool, which was not granted/],
  ['MEDDLE-PROMPT', /lacks the role's prompt/],
] as const) {
  test(`a request that is changed after all does not leave, and fails its role: ${task}`, async () => {
    storeTeam(world, 'changed', [{ name: 'a', task, tools: ['read'] }]);
    const role = model.on((request) => request.user.includes(task));
    assert.match(await run('changed'), why);
    assert.equal(role.requests.length, 0);
  });
}

test('a message cannot wake a finished role outside its run', ONLY_NEW, async () => {
  storeTeam(world, 'over', [{ name: 'a', tools: [] }]);
  const { requests } = model.on('<over.a>');
  const lead = await Conversation.open(web);
  await lead.call('team', { preset: 'over', mission: 'Go.' });
  const child = requests[0]?.session;

  await lead.call('send_message', { agent_id: child, message: 'Now do anything.' });

  const failed = await until('its turn to fail', async () =>
    (await lead.childEvents(child)).find((event) => event.data.reason?.error),
  );
  assert.match(failed.data.reason.error.message, /resume the run/);
  assert.equal(model.requests.filter(({ session }) => session === child).length, 1);
});

test('the guard follows the live working directory, and a cell stays where it was granted', ONLY_NEW, async () => {
  storeTeam(world, 'rover', [{ name: 'a', tools: ['bash', 'working_directory', 'write'] }]);
  const list = (path: string) => call('bash', { command: `ls ${path}`, description: 'List it' });
  const moves = [call('working_directory', { cd: '..' }), list('home/teams'), list('-d $PWD'), say('Moved.')];
  const member = model.on('<rover.a>', ...moves, call('write', { file_path: 'here.txt', content: 'HERE' }));
  const lead = await Conversation.open(web);
  await lead.command('/team use rover');

  await lead.call('spawn_team_member', { member: 'a', task: 'Go.' });
  await lead.settled(1);
  await lead.call('send_message', { subagent_id: 'a', message: 'Again.' });
  await lead.settled(2);

  assert.match(member.last.results[1] ?? '', /teamcell's home/);
  assert.equal(member.last.results[2]?.trim(), world.root);
  assert.equal(readFileSync(join(world.workspace, 'here.txt'), 'utf8'), 'HERE');
});

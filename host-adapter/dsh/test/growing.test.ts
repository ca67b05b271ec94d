// Values, instances, questions, steering and follow-ups.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Conversation } from './rig/conversation.ts';
import { call, hang, say } from './rig/model.ts';
import { runsOf } from './rig/runs.ts';
import { storeTeam } from './rig/teams.ts';
import { until } from './rig/until.ts';
import { World } from './rig/world.ts';

const world = await World.create();
after(() => world.close());
const { model } = world;
const web = await world.web();
const { show, reaches } = runsOf(world);
const sent = ({ requests }: { requests: unknown[] }) => JSON.stringify(requests.at(-1));

test('a value is validated, and its items get instances whose check has the item', async () => {
  const output = {
    type: 'object',
    required: ['files'],
    properties: { files: { type: 'array' }, risky: { type: 'boolean' } },
  };
  storeTeam(world, 'fan', [
    { name: 'finder', output },
    { name: 'fixer', forEach: 'finder.files', task: 'Fix {{item}}.', check: 'test "$TEAMCELL_ITEM" = "a b"' },
    { name: 'gate', when: 'finder.risky' },
  ]);
  const finder = model.on('<fan.finder>', call('submit_output', {}), call('submit_output', { files: ['a b', 'a b'] }));
  const fixer = model.on('<fan.fixer>', say('Fixed.'), say('Fixed.'));
  const lead = await Conversation.open(web);

  await lead.call('team', { preset: 'fan', mission: 'Go.', inputs: [{ name: 'notes', text: 'Attached words.' }] });

  const view = await show(await lead.lastRun());
  assert.deepEqual([view.status, view.evidence, view.roles[2].status], ['completed', ['check', 'output'], 'skipped']);
  assert.match(sent(finder), /missing properties 'files'/);
  assert.match(sent(fixer), /Attached words.*Fix a b/s);
  assert.match(await lead.command('/team log last fixer'), /fixer#2 check: passed/);
  assert.match(await lead.call('team_run_get', { run_id: 'last', log: 'finder' }), /calls: submit_output/);
});

test('a question pauses the run until it is answered, and a follow-up keeps the conversation', async () => {
  storeTeam(world, 'ask', [{ name: 'a', tools: ['ask_user'] }]);
  const a = model.on(
    '<ask.a>',
    call('ask_user', { question: 'Which colour?' }),
    say('Painted.'),
    say('Painted again.'),
  );
  const lead = await Conversation.open(web);

  assert.match(await lead.call('team', { preset: 'ask', mission: 'Go.' }), /a asks: Which colour\?/);
  const id = await lead.lastRun();
  await lead.command(`/team say ${id} a Deep blue.`);
  await reaches(id, 'completed');
  assert.match(sent(a), /Which colour.*Deep blue/s);

  await lead.command('/team more last A second coat.');
  await until('the follow-up is done', async () => (await show(id)).roles[0].output === 'Painted again.');
  assert.match(sent(a), /Painted\..*A second coat/s);
});

test('words from the command line and from the lead reach a role at work', async () => {
  storeTeam(world, 'steer', [{ name: 'a' }]);
  const wait = call('bash', { command: 'until [ -e go ]; do sleep 0.1; done', description: 'Wait' });
  const a = model.on('<steer.a>', wait, say('Done.'));
  const lead = await Conversation.open(web);
  const [, id = ''] = /run (\S+)\./.exec(await lead.command('/team run steer Go.')) ?? [];
  await until('a is at work', () => a.requests.length === 1);

  await world.cli('runs', 'say', id, 'a', 'Use tabs.');
  await lead.call('team_run_say', { run_id: id, role: 'a', text: 'Be brief.' });
  world.write('workspace/go', '');

  await reaches(id, 'completed');
  assert.match(sent(a), /Use tabs.*Be brief/s);
});

test('cancelling the planner cancels the run, and starts no member', async () => {
  storeTeam(world, 'planned', [{ name: 'a', task: '' }]);
  const [planner, a] = [model.on('You plan the work', hang), model.on('<planned.a>', say('Done.'))];
  const lead = await Conversation.open(web);
  const [, id = ''] = /run (\S+)\./.exec(await lead.command('/team run planned Go.')) ?? [];
  await until('the planner is at work', () => planner.requests.length === 1);

  await lead.command(`/team cancel ${id} plan`);

  await reaches(id, 'cancelled');
  assert.equal(a.requests.length, 0);
});

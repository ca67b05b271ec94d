// What Harness 0.2 does with a run's roles: its limit on live children, and the conversations that it keeps.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import { Conversation } from './rig/conversation.ts';
import { IS_OLD, ONLY_NEW } from './rig/harness.ts';
import { call, fail, hang, type Step, say } from './rig/model.ts';
import { runsOf } from './rig/runs.ts';
import { gate, storeTeam } from './rig/teams.ts';
import { until } from './rig/until.ts';
import { World } from './rig/world.ts';

const limit = { id: 'subagent', config: { maxActiveSubagents: 2 } };
const world = await World.create({ patch: IS_OLD ? [] : [limit] });
after(() => world.close());
const { model } = world;
let web = await world.web();
const { show, reaches } = runsOf(world);
world.write('workspace/notes.txt', 'NOTED');
const read = call('read', { file_path: 'notes.txt' });

async function start(preset: string): Promise<{ lead: Conversation; run: string }> {
  const lead = await Conversation.open(web);
  await lead.call('team', { preset, mission: 'Go.', run_in_background: true });
  return { lead, run: await lead.lastRun() };
}

test('the served model is recorded where Harness has it', async () => {
  storeTeam(world, 'served', [{ name: 'a', model: 'other/small' }]);
  model.on('<served.a>', { text: 'Done.', served: 'small-2026-11' });
  const { run } = await start('served');
  await reaches(run, 'completed');
  assert.equal((await show(run)).roles[0].servedModel, 'small-2026-11');
});

describe('with a limit of two live children', ONLY_NEW, () => {
  const four = ['a', 'b', 'c', 'd'].map((name) => ({ name }));

  test('the other roles wait their turn', async () => {
    storeTeam(world, 'crowd', four);
    const finish = gate();
    const held: Step = () => finish.opened.then(() => say('Done.'));
    const roles = model.on('<crowd.', held, held);
    const { lead, run } = await start('crowd');
    await roles.reached(2);
    await lead.turn();
    assert.equal(roles.requests.length, 2);

    finish.open();

    await reaches(run, 'completed');
    assert.equal(roles.requests.length, 4);
  });

  test('cancelling reaches those at work and those that wait', async () => {
    storeTeam(world, 'queue', four);
    const roles = model.on('<queue.', hang, hang);
    const { lead, run } = await start('queue');
    await roles.reached(2);

    assert.match(await lead.command(`/team cancel ${run}`), /cancelled/);

    await until('the requests to be closed', () => roles.requests.every(({ abandoned }) => abandoned));
    await lead.turn();
    assert.equal(roles.requests.length, 2);
  });

  test('roles that all delegate do not wait for ever', async () => {
    world.write('home/subagents/clerk.yaml', { description: 'Files things', persona: '<clerk>' });
    storeTeam(world, 'knot', four.slice(0, 2));
    const together = gate();
    const delegate: Step = () => together.opened.then(() => call('delegate', { library_id: 'clerk', prompt: 'Go.' }));
    const roles = model.on('<knot.', delegate, delegate);
    const { run } = await start('knot');
    await roles.reached(2);

    together.open();

    await reaches(run, 'completed');
    assert.match(roles.requests.flatMap(({ results }) => results).join(), /raise `maxActiveSubagents`/);
  });
});

describe('a resumed role', ONLY_NEW, () => {
  test('goes on in its own conversation after a spent quota, with its policy', async () => {
    storeTeam(world, 'spent', [{ name: 'a', tools: ['read'], maxTokens: 321 }]);
    const quota = fail(402, 'insufficient_quota');
    const role = model.on('<spent.a>', read, quota, quota, call('bash', { command: 'true' }), say('FINISHED'));
    const { lead, run } = await start('spent');
    for (const requests of [2, 3]) {
      await role.reached(requests);
      await reaches(run, 'paused');
      await lead.command(`/team resume ${run}`);
    }

    await reaches(run, 'completed');

    assert.equal(new Set(role.requests.map(({ session }) => session)).size, 1);
    assert.match(role.last.results.join(), /NOTED.*Error/s);
    assert.deepEqual([role.last.tools, role.last.body.max_tokens], [['read'], 321]);
    assert.equal((await show(run)).roles[0].output, 'FINISHED');
  });

  test("is told its work instead, in another conversation or where Harness's log is not the journal's", async () => {
    storeTeam(world, 'moved', [{ name: 'a', tools: ['read'] }]);
    const role = model.on('<moved.a>', read, hang, read, hang);
    const [moved] = [await start('moved'), await role.reached(2)];
    const [edited] = [await start('moved'), await role.reached(4)];
    await web.stop('SIGKILL');
    const journal = join(world.home, 'runs', edited.run, 'events.jsonl');
    writeFileSync(journal, readFileSync(journal, 'utf8').replaceAll('"call_', '"other_'));
    web = edited.lead.web = await world.web();

    for (const [lead, run] of [
      [await Conversation.open(web), moved.run],
      [edited.lead, edited.run],
    ] as const) {
      await lead.command(`/team resume ${run}`);
      await reaches(run, 'completed');
      assert.match(role.last.user, /Your work so far.*NOTED/s);
    }
    assert.equal(new Set(role.requests.map(({ session }) => session)).size, 4);
  });
});
